"""Text, as Tk sets it."""

import re
from typing import Any

from ._recording import Mark, host, recording
from ._vector import Vec2D

FONT_STYLES = ("bold", "italic", "underline", "overstrike")
PIXELS_IN_POINT = 4 / 3
USUAL_POINTS = 10
LARGEST_FONT = 10_000

ANCHORS = {
    "nw": (0, 1), "n": (0.5, 1), "ne": (1, 1),
    "w": (0, 0.5), "center": (0.5, 0.5), "e": (1, 0.5),
    "sw": (0, 0), "s": (0.5, 0), "se": (1, 0),
}  # fmt: skip
"""The shares of a block of text that lie left of its point, and below it."""


class Lettering:
    def __init__(self, text: object, font: Any) -> None:
        self.text, self.font = str(text), _font_of(font)
        self.width, self.height = host.ask.sizeOf(self.text, self.font["size"], self.font["bold"])
        self.segments: int = host.ask.segmentsIn(self.text, self.font["bold"])

    def mark(self, point: Vec2D, anchor: str, color: str, angle: float = 0) -> Mark:
        """Tk anchors the block and turns it about that point, and keeps its lines flush left."""
        left, below = ANCHORS[anchor]
        corner = point - Vec2D(left * self.width, below * self.height).rotate(angle)
        return {"kind": "text", "text": self.text, "points": [corner], "color": color, "angle": angle} | self.font


def _font_of(font: Any) -> Mark:
    """From ("Arial", 18, "bold") or "Arial 18 bold". There is only one family here. A size below 0 is in pixels."""
    parts = font if isinstance(font, tuple | list) else re.findall(r"\{[^}]*\}|\S+", str(font))
    size, *words = " ".join(map(str, parts[1:])).lower().split() or ["0"]
    if not re.fullmatch(r"-?\d+(\.\d*)?", size):
        raise ValueError(f'A font is a family, a size and a style, as in ("Arial", 18, "bold"), but got {font!r}.')
    for word in set(words) - {*FONT_STYLES, "normal", "roman"}:
        recording.warn(f'"{word}" is no style of font. The styles are normal, {", ".join(FONT_STYLES)}.')
    points = float(size) or USUAL_POINTS
    pixels = -points if points < 0 else points * PIXELS_IN_POINT
    return {"size": min(pixels, LARGEST_FONT)} | {style: style in words for style in FONT_STYLES}
