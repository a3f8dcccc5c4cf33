"""Colors as Python takes them and gives them back."""

import re
from functools import lru_cache
from typing import Any

from ._errors import TurtleGraphicsError
from ._recording import host

HEX = re.compile(r"#([0-9a-f]{3}){1,4}", re.IGNORECASE)


def checked_color(given: tuple[Any, ...], colormode: float) -> str:
    """One color from a call's arguments: its name as it was written, or #rrggbb."""
    color = given[0] if len(given) == 1 else given
    if isinstance(color, str):
        hex_of(color)
        return color
    try:
        red, green, blue = color
    except TypeError, ValueError:
        raise TurtleGraphicsError(f"bad color arguments: {color}") from None
    levels = tuple(round(255.0 * level) if colormode == 1 else level for level in (red, green, blue))
    if not all(0 <= level <= 255 for level in levels):
        error = TurtleGraphicsError(f"bad color sequence: {color}")
        if colormode == 1 and max(red, green, blue) > 1:
            error.add_note("Red, green and blue run from 0 to 1, until you call colormode(255).")
        raise error
    return "#%02x%02x%02x" % levels  # noqa: UP031 - this refuses a float in Python's own words.


def as_answer(color: str, colormode: float) -> str | tuple[float, ...]:
    """A name stays a name, and anything else comes back as three numbers."""
    return tuple(level * colormode / 255 for level in bytes.fromhex(hex_of(color)[1:])) if color[:1] == "#" else color


@lru_cache(maxsize=1024)
def hex_of(color: str) -> str:
    """#rrggbb, or the empty text for no paint at all."""
    if HEX.fullmatch(color):
        digits = len(color) // 3
        return "#" + "".join((color[i : i + digits] * 2)[:2] for i in range(1, len(color), digits))
    answer = color and host.ask.colorNamed(color)
    if not color or answer.startswith("#"):
        return answer
    error = TurtleGraphicsError(f"bad color string: {color}")
    error.add_note(answer)
    raise error
