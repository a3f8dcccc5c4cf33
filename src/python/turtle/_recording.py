"""All that a program has painted so far, and the drawing's clock. `recorded.ts` has the shape of each record."""

import inspect
import itertools
import math
from collections.abc import Callable, Iterable
from types import SimpleNamespace
from typing import Any

type Mark = dict[str, Any]

FOLDER = "/program/"

USUAL_DELAY = 10
"""In milliseconds: how long Python shows each frame of a walk."""

FRAME = 1 / 60
LONGEST_PAUSE = 60

STEP, STEP_IN_FRAME = 1e-3, 2e-5
"""In a trace even what is drawn at once takes a moment, to be a step. Within an animation's frame it cannot be seen."""

MARK_WEIGHT = 4
"""In segments: about the memory that a mark takes besides its points."""

NEEDS_UPDATE = "After tracer(0), Python would leave out the last of this picture. Call update() when it is drawn."


def place_in_program() -> tuple[str, int] | None:
    """The file and line of the user's innermost call."""
    frame = inspect.currentframe()
    while frame and not frame.f_code.co_filename.startswith(FOLDER):
        frame = frame.f_back
    return frame and (frame.f_code.co_filename.removeprefix(FOLDER), frame.f_lineno)


class Recording:
    def __init__(self) -> None:
        self.clock = self.frame_start = 0.0
        self.marks: list[Mark] = []
        self.figures: list[Mark] = []
        self.calls: list[Mark] = []
        self.warnings: dict[str, Mark] = {}
        self.omission: str | None = None
        """The first warning of something that might have painted, had there been a window."""
        self.layers = itertools.count()
        self.tracer = 1
        self.updates = 0
        """How often Tk would have brought its window up to date, other than after each move."""
        self.update_warning: Mark = {}
        self.delay = USUAL_DELAY
        self.line_offsets: dict[str, int] | None = None
        self.line = 0
        self.spare_ink = self.spare_motion = math.inf
        self.is_overdue = False
        self.on_limit: Callable[[], None] = lambda: None
        self.on_paint: Callable[[], None] = lambda: None
        self._call: Mark | None = None
        self._beats = self._frames = 0
        self._has_paused = False

    def traced_line(self) -> int:
        """0 unless the run is traced."""
        if self.line_offsets and (place := place_in_program()) and place[0] in self.line_offsets:
            return self.line_offsets[place[0]] + place[1]
        return 0

    def check_limits(self) -> None:
        if self.is_overdue or self.spare_ink < 0:
            self.on_limit()

    def begin_call(self, *, paints: bool = True) -> None:
        """Everything that paints or takes time starts here, where the recording is whole and can be stopped."""
        if paints:
            self.on_paint()
        self.check_limits()
        if self.line_offsets:
            self.line, self._call = self.traced_line(), None

    def advance(self, seconds: float) -> None:
        start, self.clock = self.clock, self.clock + seconds
        if not self.line or not seconds:
            return
        if not self._call:
            self._call = {"start": start, "line": self.line}
            self.calls.append(self._call)
            self.spare_ink -= 1
        self._call["end"] = self.clock

    def is_seen_walking(self, speed: int) -> bool:
        return speed > 0 and self.tracer == 1 and self.delay > 0

    def glide(self, frames: float) -> None:
        self.advance((frames * USUAL_DELAY + max(self.delay, USUAL_DELAY)) / 1000)

    def beat(self) -> None:
        """The time for something that happens at once. `tracer(n)` shows every nth of them."""
        self._beats += 1
        if self.tracer and self._beats % self.tracer == 0:
            self.advance(max(self.delay, 1) / 1000)
        elif self.line:
            self.advance(STEP if self._frames < 2 else STEP_IN_FRAME)

    def set_tracer(self, tracer: int) -> None:
        if self.tracer or tracer:
            self.updates += 1
            self.update_warning = self._placed(NEEDS_UPDATE)
        self.tracer = tracer

    def show_frame(self, *, awaits_timer: bool) -> None:
        """A loop that never sleeps goes at the screen's pace."""
        self.begin_call(paints=False)
        self._frames += 1
        self.updates += 1
        if (self.tracer != 1 or awaits_timer) and not self._has_paused:
            self._hold_frame(FRAME)
        self._has_paused = False

    def pause(self, seconds: float) -> None:
        self.begin_call(paints=False)
        self._has_paused = seconds > 0
        self._hold_frame(min(seconds, LONGEST_PAUSE))

    def wait_until(self, time: float) -> None:
        """For a timer, which sets the pace of any frame that it shows."""
        self.begin_call(paints=False)
        self._has_paused = True
        self._hold_frame(time - self.clock)

    def _hold_frame(self, seconds: float) -> None:
        if seconds > 0:
            self.advance(seconds)
            self.frame_start = self.clock

    def add(self, mark: Mark, segments: int, layer: int | None = None) -> Mark:
        """A higher layer lies on top. With none given, so does this mark."""
        mark.update(at=self.clock, line=self.line, layer=next(self.layers) if layer is None else layer)
        self.marks.append(mark)
        self.spare_ink -= segments + MARK_WEIGHT
        return mark

    def remove(self, marks: Iterable[Mark]) -> None:
        for mark in marks:
            mark.setdefault("until", self.clock)

    def warn(self, message: str, kind: str = "") -> None:
        """Once for each kind, with the place where it was first met."""
        if (kind or message) not in self.warnings:
            self.warnings[kind or message] = self._placed(message)

    def omit(self, message: str, kind: str = "") -> None:
        self.omission = self.omission or message
        self.warn(message, kind)

    def _placed(self, message: str) -> Mark:
        if line := self.traced_line():
            return {"message": message, "line": line}
        place = place_in_program()
        return {"message": f"{message} ({place[0]}, line {place[1]})" if place else message}


recording = Recording()

host: Any = SimpleNamespace()
"""At the start of a run, `run.ts` gives it `ask`: print, readLine, finish, colorNamed, sizeOf and segmentsIn."""
