"""The screen's calls that need a window. There is none, so they wait for nothing but timers."""

from typing import Any

from ._canvas import ScrolledCanvas
from ._recording import recording
from ._timers import timers


def warn_never_fires(handler: Any) -> None:
    if handler is not None:
        recording.omit("Key and mouse handlers never fire, as there is no window.")


class Window:
    cv = _root = _canvas = ScrolledCanvas()

    def getcanvas(self) -> ScrolledCanvas:
        return self.cv

    def mainloop(self) -> None:
        timers.fire()

    def bye(self) -> None:
        timers.close()

    def listen(self, xdummy: Any = None, ydummy: Any = None) -> None:
        """There are no keys to hear."""

    def onkey(self, fun: Any, key: str) -> None:
        warn_never_fires(fun)

    def onkeypress(self, fun: Any, key: str | None = None) -> None:
        warn_never_fires(fun)

    def onclick(self, fun: Any, btn: int = 1, add: Any = None) -> None:
        warn_never_fires(fun)

    def ontimer(self, fun: Any, t: int = 0) -> None:
        seconds = float(t) / 1000
        if callable(fun):
            timers.add(fun, seconds)
        elif fun is None:
            # Tk then only sleeps, and programs that say `ontimer(step(), 100)` get their pace from that.
            recording.pause(max(seconds, 0))
        else:
            raise TypeError(f"ontimer() needs a function, but got {fun!r:.200}. Leave out the brackets after its name.")

    def bgpic(self, picname: str | None = None) -> str | None:
        if picname not in {None, "nopic"}:
            recording.omit(f"Image files cannot be shown, so the background {picname} is left out.")
        return "nopic" if picname is None else None

    def save(self, filename: str, *, overwrite: bool = False) -> None:
        recording.warn(f"PostScript cannot be saved, so {filename} is not written. Save the picture as a PDF instead.")

    def textinput(self, title: str, prompt: str) -> str:
        return input(f"{prompt} ")

    def numinput(self, title: str, prompt: str, default: Any = None, minval: Any = None, maxval: Any = None) -> float:
        """Asks again after a bad answer, as the dialog does."""
        advice = ""
        while True:
            try:
                number = float(input(f"{advice}{prompt} ").strip() or default)
            except EOFError:
                if default is None:
                    raise
                recording.warn(f"numinput() had no answer to read, so it gave its default of {default}.")
                return float(default)
            except TypeError, ValueError:
                advice = "That is not a number. "
                continue
            if minval is not None and not number >= minval:
                advice = f"That is out of range: the least is {minval}. "
            elif maxval is not None and not number <= maxval:
                advice = f"That is out of range: the most is {maxval}. "
            else:
                return number

    exitonclick = mainloop
    onkeyrelease = onkey
    onscreenclick = onclick
