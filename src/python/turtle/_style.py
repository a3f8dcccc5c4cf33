"""How a turtle's pen and body are set."""

import math
from typing import Any, NamedTuple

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
