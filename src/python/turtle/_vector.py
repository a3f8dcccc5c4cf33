"""The pair of numbers that positions are given as."""

import math
from typing import Any, Self


class Vec2D(tuple[float, float]):
    """A tuple that adds, subtracts, scales and turns. `a * b` of two of them is their dot product."""

    __module__ = "turtle"
    __slots__ = ()

    def __new__(cls, x: float, y: float) -> Self:
        return super().__new__(cls, (x, y))

    def __getnewargs__(self) -> tuple[float, float]:  # pyright: ignore[reportIncompatibleMethodOverride]
        return self[0], self[1]

    def __repr__(self) -> str:
        return f"({self[0]:.2f},{self[1]:.2f})"

    def __abs__(self) -> float:
        return math.hypot(*self)

    def __neg__(self) -> Vec2D:
        return Vec2D(-self[0], -self[1])

    def __add__(self, other: Any) -> Vec2D:
        return Vec2D(self[0] + other[0], self[1] + other[1])

    def __sub__(self, other: Any) -> Vec2D:
        return Vec2D(self[0] - other[0], self[1] - other[1])

    def __mul__(self, other: Any) -> Any:
        if isinstance(other, Vec2D):
            return self[0] * other[0] + self[1] * other[1]
        return Vec2D(self[0] * other, self[1] * other)

    def __rmul__(self, other: Any) -> Any:
        return self * other if isinstance(other, int | float) else NotImplemented

    def rotate(self, angle: float) -> Vec2D:
        """Turned counterclockwise by so many degrees."""
        x, y = self
        cosine, sine = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        return Vec2D(x * cosine - y * sine, y * cosine + x * sine)
