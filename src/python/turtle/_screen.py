"""The screen's calls that affect the picture."""

from collections.abc import Generator
from contextlib import contextmanager
from typing import Any, Self

from ._colors import as_answer, checked_color
from ._errors import TurtleGraphicsError
from ._recording import MARK_WEIGHT, USUAL_DELAY, recording
from ._shapes import Shape
from ._sheet import MONITOR, sheet
from ._timers import timers
from ._window import Window

WORLD_MARGIN = 20
"""The world's rectangle is so many pixels smaller than the window."""


class TurtleScreen(Window):
    """There is one screen, however it is made."""

    def __init__(self, cv: Any = None) -> None:
        """Tk's canvas is not needed."""

    def __deepcopy__(self, memo: Any) -> Self:
        return self

    def setup(self, width: Any = 0.5, height: Any = 0.75, startx: Any = None, starty: Any = None) -> None:
        sides = zip((width, height), MONITOR, sheet.size(), strict=True)
        across, up = (current if side is None else _pixels(side, whole) for side, whole, current in sides)
        sheet.window = across, up
        recording.updates += 1

    def window_width(self) -> int:
        return sheet.size()[0]

    def window_height(self) -> int:
        return sheet.size()[1]

    def screensize(self, canvwidth: Any = None, canvheight: Any = None, bg: Any = None) -> tuple[int, int] | None:
        """Python's canvas only decides how far its window scrolls."""
        if canvwidth is canvheight is bg is None:
            return sheet.canvas
        sheet.canvas = canvwidth or sheet.canvas[0], canvheight or sheet.canvas[1]
        return TurtleScreen.bgcolor(self, bg) if bg else None

    def title(self, titlestring: object) -> None:
        sheet.title = str(titlestring)

    def bgcolor(self, *args: Any) -> Any:
        since, old = sheet.backgrounds[-1]
        if not args:
            return as_answer(old, sheet.colormode)
        new = checked_color(args, sheet.colormode) or "white"
        recording.begin_call()
        if since == recording.clock:
            sheet.backgrounds[-1] = (since, new)
        elif new != old:
            sheet.backgrounds.append((recording.clock, new))
            recording.spare_ink -= 2 * MARK_WEIGHT
        return None

    def colormode(self, cmode: float | None = None) -> float | None:
        if cmode is None:
            return sheet.colormode
        if cmode not in {1, 255}:
            return recording.warn(f"colormode() takes 1.0 or 255, so {cmode!r} changes nothing.")
        sheet.colormode = 1.0 if cmode == 1 else 255
        return None

    def mode(self, mode: str | None = None) -> str | None:
        if mode is None:
            return sheet.mode
        if mode.lower() not in {"standard", "logo", "world"}:
            raise TurtleGraphicsError(f"No turtle-graphics-mode {mode}")
        sheet.mode = mode.lower()
        if sheet.mode != "world":
            sheet.scale, sheet.center = (1.0, 1.0), (0.0, 0.0)
        return TurtleScreen.reset(self)

    def setworldcoordinates(self, llx: float, lly: float, urx: float, ury: float) -> None:
        if sheet.mode != "world":
            TurtleScreen.mode(self, "world")
        sheet.window = sheet.size()
        width, height = sheet.canvas = sheet.window[0] - WORLD_MARGIN, sheet.window[1] - WORLD_MARGIN
        old, sheet.scale = sheet.scale, (width / (urx - llx), height / (ury - lly))
        sheet.center = sheet.pixel_at((llx + urx) / 2, (lly + ury) / 2)
        if old != sheet.scale:
            _move_to_new_world(*old)
        recording.updates += 1

    def tracer(self, n: int | None = None, delay: int | None = None) -> int | None:
        if n is None:
            return recording.tracer
        recording.set_tracer(abs(int(n)))
        return None if delay is None else TurtleScreen.delay(self, delay)

    def delay(self, delay: int | None = None) -> int | None:
        if delay is None:
            return recording.delay
        recording.delay = int(delay)
        return None

    def update(self) -> None:
        recording.show_frame(awaits_timer=timers.are_set())
        timers.fire(until=recording.clock)

    def no_animation(self) -> Any:
        return _tracer_off()

    def register_shape(self, name: str, shape: Any = None) -> None:
        if not isinstance(shape, Shape):
            shape = Shape("image" if shape is None or isinstance(shape, str) else "polygon", shape)
        if shape._type == "image":
            recording.omit(
                f"Image files cannot be shown, so a gray square stands in for {name} and any other.", "image"
            )
        sheet.shapes[name] = shape

    def getshapes(self) -> list[str]:
        return sorted(sheet.shapes)

    def turtles(self) -> list[Any]:
        return sheet.turtles

    def reset(self) -> None:
        for turtle in sheet.turtles:
            turtle._plotter.reset()

    def clear(self) -> None:
        """Its turtles can still draw afterwards, but are no longer seen."""
        recording.begin_call()
        recording.beat()
        for turtle in sheet.turtles:
            turtle._plotter.is_on_screen = False
            turtle._plotter.appear()
        sheet.cleared_turtles += sheet.turtles
        for turtle in sheet.cleared_turtles:
            turtle._plotter.erase()
        recording.remove(sheet.canvas_marks)
        sheet.turtles, sheet.unnamed, sheet.colormode, sheet.canvas_marks = [], None, 1.0, []
        recording.tracer, recording.delay = 1, USUAL_DELAY
        TurtleScreen.bgcolor(self, "white")

    addshape = register_shape
    resetscreen = reset
    clearscreen = clear


_SCREEN = TurtleScreen()


def Screen() -> TurtleScreen:  # noqa: N802
    return _SCREEN


def _pixels(side: float, whole: int) -> int:
    """A float up to 1 is a share of the screen."""
    return max(1, int(side * whole if isinstance(side, float) and 0 <= side <= 1 else side))


def _move_to_new_world(across: float, up: float) -> None:
    """What was drawn at the old scale keeps its coordinates."""
    for mark in recording.marks:
        mark["points"] = [sheet.pixel_at(x / across, y / up) for x, y in mark["points"]]
    for figure in recording.figures:
        figure["moves"] = [(*m[:2], *sheet.pixel_at(m[2] / across, m[3] / up), m[4]) for m in figure["moves"]]
    for fill in filter(None, (turtle._plotter.fill for turtle in sheet.turtles)):
        fill.points[:] = [sheet.pixel_at(x / across, y / up) for x, y in fill.points]


@contextmanager
def _tracer_off() -> Generator[None]:
    old = recording.tracer
    recording.set_tracer(0)
    try:
        yield
    finally:
        recording.set_tracer(old)
