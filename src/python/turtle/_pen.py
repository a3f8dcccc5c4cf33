"""A turtle's calls for setting its pen. Given nothing, most of them answer instead."""

from typing import Any

from ._colors import as_answer, checked_color
from ._plotter import Plotter
from ._sheet import sheet

SPEEDS = {"fastest": 0, "fast": 10, "normal": 6, "slow": 3, "slowest": 1}


class TPen:
    _plotter: Plotter

    def penup(self) -> None:
        if self._plotter.style.pendown:
            self._plotter.restyle(pendown=False)

    def pendown(self) -> None:
        if not self._plotter.style.pendown:
            self._plotter.restyle(pendown=True)

    def isdown(self) -> bool:
        return self._plotter.style.pendown

    def pensize(self, width: float | None = None) -> float | None:
        return self._plotter.style.pensize if width is None else self._plotter.restyle(pensize=width)

    def speed(self, speed: Any = None) -> int | None:
        if speed is None:
            return self._plotter.style.speed
        return self._plotter.restyle(speed=_speed_of(speed))

    def pencolor(self, *args: Any) -> Any:
        return _one_color(self._plotter, "pencolor", args)

    def fillcolor(self, *args: Any) -> Any:
        return _one_color(self._plotter, "fillcolor", args)

    def color(self, *args: Any) -> Any:
        if not args:
            return TPen.pencolor(self), TPen.fillcolor(self)
        both = (args[:1], args[1:]) if len(args) == 2 else (args, args)
        line, fill = (checked_color(each, sheet.colormode) for each in both)
        return self._plotter.restyle(pencolor=line, fillcolor=fill)

    def pen(self, pen: dict[str, Any] | None = None, **pendict: Any) -> dict[str, Any] | None:
        settings, changes = self._plotter.style._asdict(), (pen or {}) | pendict
        if not changes:
            return settings
        for key, value in changes.items():
            if key not in settings:
                raise KeyError(key)
            if key.endswith("color"):
                changes[key] = checked_color((value,), sheet.colormode)
            elif key == "speed":
                changes[key] = _speed_of(value)
            elif key == "stretchfactor" and isinstance(value, int | float):
                changes[key] = (value, value)
        return self._plotter.restyle(**changes)

    def showturtle(self) -> None:
        self._plotter.restyle(shown=True)

    def hideturtle(self) -> None:
        self._plotter.restyle(shown=False)

    def isvisible(self) -> bool:
        return self._plotter.style.shown

    pu = up = penup
    pd = down = pendown
    width = pensize
    st = showturtle
    ht = hideturtle


def _speed_of(given: Any) -> int:
    if given in SPEEDS:
        return SPEEDS[given]
    return round(given) if 0.5 < given < 10.5 else 0


def _one_color(plotter: Plotter, key: str, args: tuple[Any, ...]) -> Any:
    old = getattr(plotter.style, key)
    if not args:
        return as_answer(old, sheet.colormode)
    new = checked_color(args, sheet.colormode)
    return None if new == old else plotter.restyle(**{key: new})
