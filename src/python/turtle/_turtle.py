"""The turtle: its calls for painting, undoing and cloning, with those for moving, the pen and its looks."""

import copy
from collections import deque
from collections.abc import Generator
from contextlib import contextmanager
from typing import Any, Self

from ._colors import checked_color, hex_of
from ._lettering import Lettering
from ._looks import TLooks
from ._navigator import TNavigator
from ._pen import TPen
from ._plotter import Plotter
from ._recording import MARK_WEIGHT, recording
from ._screen import Screen, TurtleScreen
from ._shapes import pixels_wide
from ._sheet import sheet
from ._vector import Vec2D
from ._window import warn_never_fires

ANCHOR_OF_ALIGN = {"left": "sw", "center": "s", "right": "se"}


class RawTurtle(TNavigator, TPen, TLooks):
    def __init__(
        self, canvas: Any = None, shape: str = "classic", undobuffersize: int = 1000, visible: bool = True
    ) -> None:
        recording.begin_call()
        self.screen = Screen()
        self._plotter = Plotter(undobuffersize)
        self._plotter.style = self._plotter.style._replace(shown=visible)
        TLooks.shape(self, shape)
        _put_on_screen(self)

    def clone(self) -> Self:
        recording.begin_call()
        twin = copy.deepcopy(self)
        twin._plotter.appear()
        _put_on_screen(twin)
        return twin

    def dot(self, size: Any = None, *color: Any) -> None:
        plotter, style = self._plotter, self._plotter.style
        if not color and isinstance(size, str | tuple):
            size, color = None, (size,)
        if size is None or not (size or color):
            size = style.pensize + max(style.pensize, 4)
        paint = hex_of(checked_color(color, sheet.colormode) if color else style.pencolor)
        plotter.begin()
        recording.beat()
        plotter.paint({"kind": "dot", "points": [plotter.pixel()], "color": paint, "size": pixels_wide(size)}, 1)
        plotter.ink.break_line()
        if plotter.fill:
            plotter.fill.points.append(plotter.pixel())

    def write(self, arg: object, move: bool = False, align: str = "left", font: Any = ("Arial", 8, "normal")) -> None:
        plotter, lettering = self._plotter, Lettering(arg, font)
        x, y = plotter.pixel()
        mark = lettering.mark(Vec2D(x - 1, y), ANCHOR_OF_ALIGN[align.lower()], hex_of(plotter.style.pencolor))
        plotter.begin()
        recording.beat()
        plotter.paint(mark, lettering.segments)
        if move:
            plotter.go(Vec2D((mark["points"][0][0] + lettering.width + 1) / sheet.scale[0], plotter.position[1]))

    def begin_fill(self) -> None:
        self._plotter.remember()
        self._plotter.begin_fill()

    def end_fill(self) -> None:
        self._plotter.end_fill()

    def filling(self) -> bool:
        return self._plotter.fill is not None

    def fill(self) -> Any:
        return _between(self.begin_fill, self.end_fill)

    def begin_poly(self) -> None:
        self._plotter.poly, self._plotter.is_keeping_poly = [self._plotter.position], True

    def end_poly(self) -> None:
        self._plotter.is_keeping_poly = False

    def get_poly(self) -> tuple[Vec2D, ...] | None:
        return None if self._plotter.poly is None else tuple(self._plotter.poly)

    def poly(self) -> Any:
        return _between(self.begin_poly, self.end_poly)

    def clear(self) -> None:
        self._plotter.clear()

    def reset(self) -> None:
        self._plotter.reset()

    def undo(self) -> None:
        if self._plotter.history:
            self._plotter.undo()

    def setundobuffer(self, size: int | None) -> None:
        self._plotter.history = deque(maxlen=max(size or 0, 0))

    def undobufferentries(self) -> int:
        return len(self._plotter.history)

    def getturtle(self) -> Self:
        return self

    def getscreen(self) -> TurtleScreen:
        return Screen()

    def onclick(self, fun: Any, btn: int = 1, add: Any = None) -> None:
        warn_never_fires(fun)

    getpen = getturtle
    onrelease = ondrag = onclick


class Turtle(RawTurtle):
    def __init__(self, shape: str = "classic", undobuffersize: int = 1000, visible: bool = True) -> None:
        RawTurtle.__init__(self, None, shape, undobuffersize, visible)


def _put_on_screen(turtle: RawTurtle) -> None:
    sheet.turtles.append(turtle)
    recording.spare_ink -= 4 * MARK_WEIGHT


@contextmanager
def _between(begin: Any, end: Any) -> Generator[None]:
    begin()
    try:
        yield
    finally:
        end()
