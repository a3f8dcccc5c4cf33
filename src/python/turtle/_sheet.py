"""The settings of the one screen."""

import math
from typing import TYPE_CHECKING

from ._errors import TurtleGraphicsError
from ._recording import Mark
from ._shapes import OUTLINES, Shape

if TYPE_CHECKING:
    from ._turtle import RawTurtle, Turtle

MONITOR = (1600, 1200)
"""Shares of the screen are shares of this, so that a picture is the same on every computer."""

USUAL_WINDOW = (800, 900)
FARTHEST = 1e8


class Sheet:
    def __init__(self) -> None:
        self.mode = "standard"
        self.colormode: float = 1.0
        self.title = ""
        self.window: tuple[int, int] | None = None
        self.canvas: tuple[int, int] = (400, 300)
        self.scale = (1.0, 1.0)
        self.center = (0.0, 0.0)
        self.backgrounds = [(0.0, "white")]
        self.shapes = {name: Shape("polygon", corners) for name, corners in OUTLINES.items()}
        self.turtles: list[RawTurtle] = []
        self.cleared_turtles: list[RawTurtle] = []
        self.unnamed: Turtle | None = None
        self.canvas_marks: list[Mark] = []
        """What no turtle drew."""

    def size(self) -> tuple[int, int]:
        return self.window or USUAL_WINDOW

    def pixel_at(self, x: float, y: float) -> tuple[float, float]:
        """A point that is absurdly far off is brought nearer, in the same direction."""
        across, up = x * self.scale[0], y * self.scale[1]
        reach = math.hypot(across, up)
        if reach <= FARTHEST:
            return across, up
        if not math.isfinite(reach):
            raise TurtleGraphicsError(f"A turtle cannot go to ({x}, {y}).")
        return across * FARTHEST / reach, up * FARTHEST / reach


sheet = Sheet()
