"""Tk's ways of naming a font. There is one family here, so only the size and the styles count."""

import re
from typing import Any

from ._recording import Mark, recording

STYLES = ("bold", "italic", "underline", "overstrike")
PIXELS_IN_POINT = 4 / 3
USUAL_POINTS = 10
LARGEST = 10_000


def lettering_of(font: Any) -> Mark:
    """From ("Arial", 18, "bold") or "Arial 18 bold". A size below 0 is in pixels."""
    parts = font if isinstance(font, tuple | list) else re.findall(r"\{[^}]*\}|\S+", str(font))
    size, *words = " ".join(map(str, parts[1:])).lower().split() or ["0"]
    if not re.fullmatch(r"-?\d+(\.\d*)?", size):
        raise ValueError(f'A font is a family, a size and a style, as in ("Arial", 18, "bold"), but got {font!r}.')
    for word in set(words) - {*STYLES, "normal", "roman"}:
        recording.warn(f'"{word}" is no style of font. The styles are normal, {", ".join(STYLES)}.')
    points = float(size) or USUAL_POINTS
    pixels = -points if points < 0 else points * PIXELS_IN_POINT
    return {"size": min(pixels, LARGEST)} | {style: style in words for style in STYLES}
