"""Hands a solution of Not Connect Four our moves in place of its own, with no change to its code."""

import sys
import traceback
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any, NoReturn

from ._recording import FOLDER, recording

ENTRY = "play_game"
TOOL = 4
"""One of the numbers for `sys.monitoring` that no debugger or profiler has."""


class Game:
    def __init__(self, moves: list[Any], end: Callable[[], NoReturn]) -> None:
        self._moves, self._end = moves, end
        self._frame: FrameType | None = None

    @property
    def has_begun(self) -> bool:
        return self._frame is not None

    def watch(self) -> None:
        sys.monitoring.free_tool_id(TOOL)
        sys.monitoring.use_tool_id(TOOL, "turtleboard")
        sys.monitoring.register_callback(TOOL, sys.monitoring.events.PY_START, self._on_call)
        sys.monitoring.set_events(TOOL, sys.monitoring.events.PY_START)

    def play(self) -> None:
        """For a program that has not: a student may have left the template's last lines as comments."""
        if callable(_entry()):
            _entry()(self._moves)

    def _on_call(self, code: CodeType, _offset: int) -> object:
        # It may be another function under that name, or a method that takes more than the moves.
        names = [name for name in code.co_varnames[: code.co_argcount + code.co_kwonlyargcount] if name != "self"]
        is_entry = code.co_name == ENTRY or (names and code is getattr(_entry(), "__code__", None))
        if not is_entry or not code.co_filename.startswith(FOLDER):
            return sys.monitoring.DISABLE
        frame = sys._getframe(1)
        if any(caller is self._frame for caller, _ in traceback.walk_stack(frame)):
            return None
        if self._frame:
            recording.warn(f"The program calls {ENTRY} more than once. It was stopped after the first.")
            self._end()
        self._frame = frame
        lists = [name for name in names if isinstance(frame.f_locals[name], list | tuple)]
        for name in (lists or names)[:1]:
            frame.f_locals[name] = self._moves
        return None


def _entry() -> Any:
    return vars(sys.modules["__main__"]).get(ENTRY)
