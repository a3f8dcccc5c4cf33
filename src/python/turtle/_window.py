"""The screen's calls that need a window. There is none, so nothing here waits for one."""

from typing import Any, Self

from ._recording import recording


def warn_never_fires(handler: Any) -> None:
    if handler is not None:
        recording.warn("Key, mouse and timer handlers never fire, as there is no window.")


class ScrolledCanvas:
    """Stands in for Tk's canvas and window, which programs reach for to lock a size or to save a file."""

    def __getattr__(self, name: str) -> Self:
        if name.startswith("__"):
            raise AttributeError(name)
        recording.warn(f"There is no Tk window or canvas, so {name} and the like do nothing.", "canvas")
        return self

    def __call__(self, *args: Any, **kwargs: Any) -> Self:
        return self


class Window:
    cv = _root = _canvas = ScrolledCanvas()

    def getcanvas(self) -> ScrolledCanvas:
        return self.cv

    def mainloop(self) -> None:
        """Returns at once."""

    def listen(self, xdummy: Any = None, ydummy: Any = None) -> None:
        """There are no keys to hear."""

    def onkey(self, fun: Any, key: str) -> None:
        warn_never_fires(fun)

    def onkeypress(self, fun: Any, key: str | None = None) -> None:
        warn_never_fires(fun)

    def onclick(self, fun: Any, btn: int = 1, add: Any = None) -> None:
        warn_never_fires(fun)

    def ontimer(self, fun: Any, t: int = 0) -> None:
        warn_never_fires(fun)

    def bgpic(self, picname: str | None = None) -> str | None:
        if picname not in {None, "nopic"}:
            recording.warn(f"Image files cannot be shown, so the background {picname} is left out.")
        return "nopic" if picname is None else None

    def save(self, filename: str, *, overwrite: bool = False) -> None:
        recording.warn(f"PostScript cannot be saved, so {filename} is not written. Save the picture as a PDF instead.")

    def textinput(self, title: str, prompt: str) -> str:
        return input(f"{prompt} ")

    def numinput(self, title: str, prompt: str, default: Any = None, minval: Any = None, maxval: Any = None) -> float:
        """Asks again after a bad answer, as the dialog does."""
        while True:
            try:
                number = float(input(f"{prompt} ").strip() or default)
            except EOFError:
                if default is None:
                    raise
                recording.warn(f"numinput() had no answer to read, so it gave its default of {default}.")
                return float(default)
            except TypeError, ValueError:
                print("That is not a number.")
                continue
            if (minval is None or number >= minval) and (maxval is None or number <= maxval):
                return number
            print("That is out of range.")

    bye = exitonclick = mainloop
    onkeyrelease = onkey
    onscreenclick = onclick
