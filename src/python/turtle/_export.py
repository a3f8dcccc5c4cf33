"""The recording as it stands, in the form that `replay.ts` draws from."""

from itertools import pairwise

from ._body import figure_of
from ._colors import hex_of
from ._recording import Mark, recording
from ._sheet import sheet

LONGEST_ENDLESS = 60
"""In seconds. An animation that was stopped plays for so long, and then jumps to its last picture."""


def is_blank() -> bool:
    return not (recording.marks or recording.figures or sheet.turtles or sheet.backgrounds != [(0, "white")])


def needs_update() -> bool:
    parts = (part for turtle in sheet.turtles for part in (turtle._plotter.ink, turtle._plotter.body))
    return recording.tracer == 0 and any(part.needs_update() for part in parts)


def exported(bodies: str | None, *, is_endless: bool) -> Mark:
    if is_endless:
        _take_back_half_frame()
    if bodies in ("none", "sprites"):
        _keep_only_still_picture()
    end = recording.clock = min(recording.clock, LONGEST_ENDLESS) if is_endless else recording.clock
    plotters = [turtle._plotter for turtle in sheet.turtles]
    for figure in recording.figures:
        figure.setdefault("until", end)
        figure["moves"] = [move for move in figure["moves"] if move[1] <= end] or figure["moves"][:1]
        figure["isSprite"] = not figure.pop("body").has_drawn
    if bodies:
        plotters = [each for each in plotters if bodies == "sprites" and not each.body.has_drawn]
    standing = [figure_of(each.polygons(), each.pose()) for each in plotters if each.style.shown]
    backdrops = [
        {"at": at, "until": until, "fill": hex_of(color)} for (at, color), (until, _) in pairwise(sheet.backgrounds)
    ]
    return {
        "title": sheet.title,
        "window": sheet.size(),
        "isSetUp": sheet.window is not None,
        "center": sheet.center,
        "background": hex_of(sheet.backgrounds[-1][1]),
        "backdrops": _seen_by(end, backdrops),
        "marks": sorted(_seen_by(end, recording.marks), key=lambda mark: mark["layer"]),
        "figures": _seen_by(end, recording.figures) + standing,
        "duration": end,
        "calls": [call for call in recording.calls if call["end"] <= end],
        "warnings": list(recording.warnings.values()),
    }


def _take_back_half_frame() -> None:
    """An animation that was stopped while it drew its picture anew ends with the picture before."""
    earlier = [mark for mark in recording.marks if mark["at"] < recording.frame_start]
    cleared = [mark for mark in earlier if mark.get("until", -1) >= recording.frame_start]
    if len(cleared) > len(recording.marks) - len(earlier):
        recording.marks = earlier
        for mark in cleared:
            del mark["until"]


def _keep_only_still_picture() -> None:
    """It is all that is judged, and is much quicker to hand over."""
    recording.marks = [mark for mark in recording.marks if "until" not in mark]
    recording.figures, recording.clock, sheet.backgrounds = [], 0, sheet.backgrounds[-1:]


def _seen_by(end: float, marks: list[Mark]) -> list[Mark]:
    """Whatever would happen later happens at the end. What goes as soon as it comes is left out."""
    for mark in marks:
        mark["at"] = min(mark["at"], end)
        if "until" in mark:
            mark["until"] = min(mark["until"], end)
        if "steps" in mark and mark["steps"][-1][0] >= end:
            mark["steps"] = [
                (time, speed, line) if time < end else (end, 0, line) for time, speed, line in mark["steps"]
            ]
    return [mark for mark in marks if mark.get("until") != mark["at"]]
