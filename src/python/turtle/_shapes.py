"""A turtle's style, and the shapes that it can take. Each shape points up its own y axis."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from ._colors import checked_color, hex_of
from ._errors import TurtleGraphicsError
from ._recording import Mark

type Corners = Sequence[Sequence[float]]


WIDEST = 100_000


class Style(NamedTuple):
    """The keys are those of `pen()`. `tilt` is in radians, clockwise."""

    shown: bool = True
    pendown: bool = True
    pencolor: str = "black"
    fillcolor: str = "black"
    pensize: float = 1
    speed: int = 3
    resizemode: str = "noresize"
    stretchfactor: tuple[float, float] = (1.0, 1.0)
    shearfactor: float = 0.0
    outline: float = 1
    tilt: float = 0.0

    def matrix(self) -> tuple[float, float, float, float]:
        """Stretches a shape, then shears it, then tilts it."""
        across, along = self.stretchfactor
        cosine, sine, shear = math.cos(self.tilt), math.sin(self.tilt), self.shearfactor
        return across * cosine, along * (shear * cosine + sine), -across * sine, along * (cosine - shear * sine)


def pixels_wide(size: Any) -> int:
    """Tk's lines are a whole number of pixels wide, and never less than one."""
    return min(max(int(float(size) + 0.5), 1), WIDEST)


def _mirrored(left_side: Corners) -> Corners:
    return (*left_side, *((-x, y) for x, y in reversed(left_side) if x))


_TURTLES_SIDE = (
    (-2, 14),
    (-1, 10),
    (-4, 7),
    (-7, 9),
    (-9, 8),
    (-6, 5),
    (-7, 1),
    (-5, -3),
    (-8, -6),
    (-6, -8),
    (-4, -5),
)
_ROUND = [math.tau * i / 20 for i in range(20)]

OUTLINES: dict[str, Corners] = {
    "arrow": ((-10, 0), (10, 0), (0, 10)),
    "blank": (),
    "circle": tuple((round(10 * math.cos(angle), 2), round(10 * math.sin(angle), 2)) for angle in _ROUND),
    "classic": _mirrored(((0, 0), (-5, -9), (0, -7))),
    "square": ((10, -10), (10, 10), (-10, 10), (-10, -10)),
    "triangle": ((10, -5.77), (0, 11.55), (-10, -5.77)),
    "turtle": _mirrored(((0, 16), *_TURTLES_SIDE, (0, -7))),
}


class Shape:
    """A "polygon" in the turtle's colors, or a "compound" of polygons in their own. An "image" shows as a square."""

    def __init__(self, type_: str, data: Any = None) -> None:
        if type_ not in {"polygon", "compound", "image"}:
            raise TurtleGraphicsError(f"There is no shape type {type_}")
        self._type = type_
        self._data: Any = [] if type_ == "compound" else OUTLINES["square"] if type_ == "image" else tuple(data)

    def addcomponent(self, poly: Corners, fill: Any, outline: Any = None) -> None:
        if self._type != "compound":
            raise TurtleGraphicsError(f"Cannot add component to {self._type} Shape")
        self._data.append((poly, *(checked_color((each,), 1) for each in (fill, fill if outline is None else outline))))


def corners_of(shape: Shape, style: Style) -> Corners | None:
    """As the turtle's size and tilt make it. Only a polygon has any."""
    if shape._type != "polygon":
        return None
    if style.resizemode == "noresize":
        return shape._data
    scale = max(1, style.pensize / 5)
    return _transformed(shape._data, style.matrix() if style.resizemode == "user" else (scale, 0, 0, scale))


def polygons_of(shape: Shape, style: Style) -> list[Mark]:
    """What is painted for a turtle that stands at (0, 0) and faces east."""
    if shape._type == "compound":
        size, parts = style.outline, [(_transformed(poly, style.matrix()), *colors) for poly, *colors in shape._data]
    elif shape._type == "image":
        size, parts = 1, [(shape._data, "light gray", "gray")]
    else:
        size = {"auto": style.pensize, "user": style.outline}.get(style.resizemode, 1)
        parts = [(corners_of(shape, style), style.fillcolor, style.pencolor)]
    return [
        {
            "kind": "polygon",
            "points": [(float(y), -float(x)) for x, y in corners],
            "fill": hex_of(fill),
            "color": hex_of(outline),
            "size": pixels_wide(size),
        }
        for corners, fill, outline in parts
        if corners
    ]


def _transformed(corners: Corners, matrix: Sequence[float]) -> Corners:
    a, b, c, d = matrix
    return tuple((a * x + b * y, c * x + d * y) for x, y in corners)
