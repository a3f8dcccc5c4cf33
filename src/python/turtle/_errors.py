"""The module's own exceptions. A traceback names them as members of `turtle`."""


class TurtleGraphicsError(Exception):
    """A bad color, shape, mode or the like."""

    __module__ = "turtle"


class Terminator(Exception):  # noqa: N818
    """Python raises this once the window is closed. There is no window here, so it never is."""

    __module__ = "turtle"
