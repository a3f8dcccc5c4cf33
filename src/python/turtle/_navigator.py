"""A turtle's calls for moving, turning and asking where it is."""

import math
from typing import Any

from ._plotter import Plotter
from ._recording import recording
from ._sheet import sheet
from ._vector import Vec2D


class TNavigator:
    """The sums are done in Python's order, so that a test such as `xcor() > 100` comes out as it does there."""

    _plotter: Plotter

    def forward(self, distance: float) -> None:
        self._plotter.begin()
        self._plotter.walk(distance)

    def back(self, distance: float) -> None:
        self._plotter.begin()
        self._plotter.walk(-distance)

    def left(self, angle: float) -> None:
        self._plotter.begin()
        self._plotter.turn(angle)

    def right(self, angle: float) -> None:
        self._plotter.begin()
        self._plotter.turn(-angle)

    def goto(self, x: Any, y: float | None = None) -> None:
        self._plotter.begin()
        self._plotter.go(Vec2D(*x) if y is None else Vec2D(x, y))

    def setx(self, x: float) -> None:
        TNavigator.goto(self, x, self._plotter.position[1])

    def sety(self, y: float) -> None:
        TNavigator.goto(self, self._plotter.position[0], y)

    def home(self) -> None:
        self.goto(0, 0)
        self.setheading(0)

    def setheading(self, to_angle: float) -> None:
        plotter = self._plotter
        angle = (to_angle - _heading_of(plotter, plotter.direction)) * turning_sense()
        half = plotter.full_circle / 2
        plotter.begin()
        plotter.turn((angle + half) % plotter.full_circle - half)

    def teleport(self, x: float | None = None, y: float | None = None, *, fill_gap: bool = False) -> None:
        plotter = self._plotter
        target = Vec2D(plotter.position[0] if x is None else x, plotter.position[1] if y is None else y)
        sheet.pixel_at(*target)
        restarts_fill = plotter.fill and not fill_gap
        if restarts_fill:
            plotter.end_fill()
        plotter.begin()
        recording.beat()
        plotter.ink.break_line()
        plotter.stand(target, recording.clock)
        if restarts_fill:
            plotter.begin_fill()

    def circle(self, radius: float, extent: float | None = None, steps: int | None = None) -> None:
        plotter = self._plotter
        if extent is None:
            extent = plotter.full_circle
        if steps is None:
            steps = 1 + int(min(11 + abs(radius) / 6, 59) * (abs(extent) / plotter.full_circle))
        side = -1 if radius < 0 else 1
        corner = extent / steps
        chord = 2.0 * radius * math.sin(math.radians(corner / 2) * (360 / plotter.full_circle))
        degrees = side * corner * (360 / plotter.full_circle)
        plotter.begin()
        recording.beat()
        plotter.turn(side * corner / 2, is_timed=False)
        for _ in range(steps):
            recording.check_limits()
            plotter.walk(side * chord, is_timed=False)
            # The body turns during the next step, which halves the moves that a curve records.
            plotter.direction = plotter.direction.rotate(degrees)
        plotter.turn(-side * corner / 2, is_timed=False)

    def pos(self) -> Vec2D:
        return self._plotter.position

    def xcor(self) -> float:
        return self._plotter.position[0]

    def ycor(self) -> float:
        return self._plotter.position[1]

    def heading(self) -> float:
        return _heading_of(self._plotter, self._plotter.direction)

    def towards(self, x: Any, y: float | None = None) -> float:
        return _heading_of(self._plotter, _point(x, y) - self._plotter.position)

    def distance(self, x: Any, y: float | None = None) -> float:
        return abs(_point(x, y) - self._plotter.position)

    def degrees(self, fullcircle: float = 360.0) -> None:
        self._plotter.full_circle = fullcircle

    def radians(self) -> None:
        self._plotter.full_circle = math.tau

    fd = forward
    bk = backward = back
    lt = left
    rt = right
    setpos = setposition = goto
    seth = setheading
    position = pos


def turning_sense() -> int:
    """In Logo's mode, headings grow clockwise."""
    return -1 if sheet.mode == "logo" else 1


def _heading_of(plotter: Plotter, direction: Vec2D) -> float:
    full = plotter.full_circle
    from_east = round(math.degrees(math.atan2(direction[1], direction[0])), 10) % 360 / (360 / full)
    return (full / 4 - from_east if sheet.mode == "logo" else from_east) % full


def _point(x: Any, y: float | None) -> Vec2D:
    if y is not None:
        return Vec2D(x, y)
    return x._plotter.position if isinstance(x, TNavigator) else Vec2D(*x)
