"""Stands in for Tk's canvas and its window, which programs reach for to learn a size, turn text or save a file."""

from typing import Any, NoReturn, Self

from ._colors import hex_of
from ._errors import TurtleGraphicsError
from ._lettering import ANCHORS, Lettering
from ._recording import recording
from ._sheet import MONITOR, sheet
from ._vector import Vec2D


class Absent:
    """A part of Tk that is not here. It can be called, to no effect, but it has no value."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, name: str) -> Absent:
        return _absent(name)

    def __call__(self, *_args: Any, **_options: Any) -> Self:
        return self

    def _refuse(self, *_: Any) -> NoReturn:
        raise TurtleGraphicsError(f"There is no Tk window or canvas here, so {self._name} has no value to give.")

    __bool__ = __index__ = __int__ = __float__ = __round__ = __abs__ = __neg__ = __str__ = __format__ = _refuse
    __len__ = __iter__ = __getitem__ = __eq__ = __lt__ = __le__ = __gt__ = __ge__ = __hash__ = _refuse
    __add__ = __sub__ = __mul__ = __truediv__ = __floordiv__ = __mod__ = __pow__ = _refuse
    __radd__ = __rsub__ = __rmul__ = __rtruediv__ = __rfloordiv__ = __rmod__ = __rpow__ = _refuse


def _absent(name: str) -> Absent:
    if name.startswith("__"):
        raise AttributeError(name)
    recording.omit(f"There is no Tk window or canvas, so {name} and the like do nothing.", "canvas")
    return Absent(name)


class ScrolledCanvas:
    def __getattr__(self, name: str) -> Any:
        sizes = {"canvwidth": sheet.canvas[0], "canvheight": sheet.canvas[1]}
        if name in {"master", "_rootwindow", "_canvas"}:
            return self
        return sizes[name] if name in sizes else _absent(name)

    def winfo_toplevel(self) -> Self:
        return self

    def winfo_width(self) -> int:
        return sheet.size()[0]

    def winfo_height(self) -> int:
        return sheet.size()[1]

    def winfo_screenwidth(self) -> int:
        return MONITOR[0]

    def winfo_screenheight(self) -> int:
        return MONITOR[1]

    def cget(self, key: str) -> int | Absent:
        sizes = {"width": self.winfo_width(), "height": self.winfo_height()}
        return sizes[key] if key in sizes else _absent(f"cget({key!r})")

    def create_text(
        self, *at: Any, text: object = "", font: Any = "", fill: str = "black", anchor: str = "center", **options: Any
    ) -> int:
        """The canvas counts in pixels, and its y runs down."""
        x, y = map(float, at[0] if len(at) == 1 else at)
        if anchor not in ANCHORS:
            raise TurtleGraphicsError(f"An anchor is one of {', '.join(ANCHORS)}, but got {anchor!r}.")
        lettering, angle = Lettering(text, font), float(options.pop("angle", 0))
        for option in options:
            recording.warn(f"create_text() has no {option} here, so that is left out.")
        recording.begin_call()
        recording.beat()
        mark = lettering.mark(Vec2D(x, -y), anchor, hex_of(fill), angle)
        sheet.canvas_marks.append(recording.add(mark, lettering.segments))
        return mark["layer"]

    __getitem__ = cget
