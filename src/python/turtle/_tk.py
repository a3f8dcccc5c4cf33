"""Stands in for `tkinter`, which editors import unasked. Its constants serve, and to call any of it is an error."""

import sys
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, NoReturn, override

from ._timers import timers

STARRED = """Button BooleanVar Canvas Checkbutton DoubleVar Entry Frame IntVar Label LabelFrame Listbox Menu Message
OptionMenu PhotoImage Radiobutton Scale Scrollbar Spinbox StringVar TclError Text Tk Toplevel mainloop
BOTH BOTTOM CENTER E END LEFT N NE NORMAL NW RIGHT S SE SW TOP W X Y FALSE NO OFF ON TRUE YES"""


class TclError(Exception):
    """Programs catch this for when the window is closed, so it is never raised."""


WORKING = {"TclError": TclError, "mainloop": lambda *_: timers.fire()}
WORKING |= dict.fromkeys(("FALSE", "NO", "OFF"), 0) | dict.fromkeys(("TRUE", "YES", "ON"), 1)


class Unusable(type):
    """A class, so that a program can name it as a base or as a type."""

    def __getattr__(cls, name: str) -> Any:
        return _member(cls.__name__, name)

    @override
    def __call__(cls, *args: Any, **kwargs: Any) -> NoReturn:
        name = next(base.__name__ for base in cls.__mro__ if base.__module__ == __name__)
        raise ImportError(f"{name}() needs a window.", name="tkinter")


def _member(owner: str, name: str) -> Any:
    if name.startswith("__"):
        raise AttributeError(name)
    if name in WORKING:
        return WORKING[name]
    return name.lower() if name.isupper() else Unusable(f"{owner}.{name}", (), {"__module__": __name__})


class Finder(MetaPathFinder, Loader):
    @override
    def find_spec(self, fullname: str, path: object = None, target: object = None) -> ModuleSpec | None:
        is_tk = fullname.partition(".")[0] in {"tkinter", "_tkinter"}
        return ModuleSpec(fullname, self, is_package=True) if is_tk else None

    @override
    def exec_module(self, module: ModuleType) -> None:
        names = STARRED.split() if module.__name__ == "tkinter" else []
        vars(module).update(__all__=names, __getattr__=lambda name: _member(module.__name__, name))


def allow_import() -> None:
    sys.meta_path.append(Finder())
