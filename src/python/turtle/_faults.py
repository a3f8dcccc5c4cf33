"""Why a program stopped, told by the user's own lines. `job.ts` has the shape of a fault."""

import inspect
import linecache
import re
import traceback
from collections.abc import Iterable
from typing import Any

from ._recording import FOLDER, Mark
from ._screen import Screen
from ._turtle import RawTurtle

MOST_CALLERS = 5
NO_INPUT = "The program asked a question, and there is no input to answer it."


def fault_of(error: BaseException) -> Mark:
    report = traceback.TracebackException.from_exception(error)
    # A syntax error's report starts with its place, indented.
    words = [part.rstrip() for part in report.format_exception_only() if not part.startswith(" ")]
    code, advice = _kind_of(error)
    if uninitialized := _uninitialized_turtle(error):
        words = [f"{type(error).__name__}: {uninitialized}"]
    fault = fault_at(report.stack, code, "\n".join([*words, *advice]))
    if isinstance(error, SyntaxError) and (error.filename or "").startswith(FOLDER):
        place = traceback.FrameSummary(error.filename or "", error.lineno, "", colno=(error.offset or 1) - 1)
        return fault_at([*report.stack, place], code, fault["message"])
    return fault


def fault_at(stack: Iterable[traceback.FrameSummary], code: str, message: str) -> Mark:
    own = [frame for frame in stack if frame.filename.startswith(FOLDER) and frame.lineno][::-1]
    places = dict.fromkeys((frame.filename.removeprefix(FOLDER), frame.lineno) for frame in own)
    nearest, *callers = [{"file": file, "line": line} for file, line in places] or [{}]
    fault = {"code": code, "message": message, "callers": callers[:MOST_CALLERS], **nearest}
    if own:
        fault["quoted"] = linecache.getline(own[0].filename, own[0].lineno or 0).strip()
        if own[0].colno is not None:
            fault["column"] = max(own[0].colno, 0) + 1
    return fault


def _kind_of(error: BaseException) -> tuple[str, list[str]]:
    if isinstance(error, ImportError) and error.name in {"tkinter", "Tkinter"}:
        return "bad-import", ["There is no window here, so tkinter cannot be used. turtle works without it."]
    if isinstance(error, ModuleNotFoundError):
        return "bad-import", ["Only Python's standard library, and the files beside the program, can be imported."]
    if isinstance(error, SyntaxError) and "Non-UTF-8" in str(error):
        return "bad-program", ["Save the file as UTF-8."]
    if isinstance(error, EOFError) and "reading a line" in str(error):
        return "no-input", [NO_INPUT]
    return "too-large" if isinstance(error, MemoryError) else "bad-program", []


def _uninitialized_turtle(error: BaseException) -> str | None:
    """A turtle or screen that was never made fails deep in this module, in words that mean nothing to a student."""
    if isinstance(error, AttributeError) and isinstance(error.obj, RawTurtle) and "_plotter" not in vars(error.obj):
        return f"This {type(error.obj).__name__} is no turtle yet. Start its __init__ with super().__init__()."
    own = [pair for pair in traceback.walk_tb(error.__traceback__) if pair[0].f_code.co_filename.startswith(FOLDER)]
    if not own or not isinstance(error, AttributeError | TypeError):
        return None
    frame, line = own[-1]
    for name in re.findall(r"([\w.]+)\.[a-z]\w*\((?!self\b)", linecache.getline(frame.f_code.co_filename, line)):
        first, *others = name.split(".")
        value: Any = frame.f_locals.get(first, frame.f_globals.get(first))
        for other in others:
            value = inspect.getattr_static(value, other, None)
        if value is Screen or (isinstance(value, type) and issubclass(value, RawTurtle)):
            kind = value.__name__
            return f"{name} is no {'screen' if value is Screen else 'turtle'} yet. Add brackets to make one: {kind}()."
    return None
