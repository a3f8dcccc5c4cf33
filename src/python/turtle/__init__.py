"""Python's turtle, which records a drawing instead of opening a window."""

import inspect
import math as math  # Programs reach these three through the module, as in `from turtle import time`.
import sys as sys
import time as time
from collections.abc import Callable
from typing import Any

from ._canvas import ScrolledCanvas
from ._errors import Terminator, TurtleGraphicsError
from ._screen import Screen, TurtleScreen
from ._shapes import Shape
from ._sheet import sheet as _sheet
from ._turtle import RawTurtle, Turtle
from ._vector import Vec2D

Pen, RawPen, _Screen = Turtle, RawTurtle, TurtleScreen


def _unnamed_turtle() -> Turtle:
    """The one that the functions steer. It is not seen until one of them is called."""
    _sheet.unnamed = _sheet.unnamed or Turtle()
    return _sheet.unnamed


def _function_for(name: str, method: Callable[..., Any], owner: str) -> Callable[..., Any]:
    """It takes the method's own parameters, so that a wrong call is refused in Python's usual words."""
    args, rest, keywords, defaults, keyword_only, keyword_defaults, _ = inspect.getfullargspec(method)
    starred = [f"*{rest}"] if rest else []
    last = [f"**{keywords}"] if keywords else []
    taken = [*args[1:], *(["*", *keyword_only] if keyword_only else starred), *last]
    passed = [*args[1:], *starred, *(f"{key}={key}" for key in keyword_only), *last]
    made: dict[str, Any] = {}
    exec(f"def {name}({', '.join(taken)}): return {owner}().{name}({', '.join(passed)})", globals(), made)
    made[name].__defaults__, made[name].__kwdefaults__ = defaults, keyword_defaults
    return made[name]


# Where both have a method of one name, such as `clear`, the function is the turtle's.
_FUNCTIONS = {
    name: _function_for(name, method, owner)
    for kind, owner in ((TurtleScreen, "Screen"), (Turtle, "_unnamed_turtle"))
    for name, method in inspect.getmembers(kind, inspect.isfunction)
    if not name.startswith("_")
}
globals().update(_FUNCTIONS, done=_FUNCTIONS["mainloop"])


def write_docstringdict(filename: str = "turtle_docstringdict") -> None:
    raise TurtleGraphicsError(f"This turtle has no docstrings to write to {filename}.py.")


__all__ = ["Pen", "RawPen", "RawTurtle", "Screen", "ScrolledCanvas", "Shape", "Terminator", "Turtle", "TurtleScreen"]
__all__ += ["Vec2D", "write_docstringdict"]
__all__.extend(["done", *_FUNCTIONS])  # pyright: ignore[reportUnsupportedDunderAll]
