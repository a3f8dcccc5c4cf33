"""`input()`, where there may be nobody to answer it."""

import builtins
import sys
import traceback
from collections.abc import Callable
from typing import NoReturn

from ._faults import NO_INPUT, fault_at
from ._recording import Mark, recording
from ._surroundings import Input, Output
from ._timers import timers


class Questions:
    def __init__(self, answers: list[Mark] | None, output: Output, stop: Callable[[Mark], NoReturn]) -> None:
        self.unanswered: Mark | None = None
        """The fault of a question that was given an empty line. It counts if the program does more than end."""
        self._answers, self._output, self._stop = answers, output, stop
        self.answered = 0
        self._read = builtins.input

    def input(self, prompt: object = "", /) -> str:
        if self._answers is not None and isinstance(sys.stdin, Input):
            return self._ask_page(self._answers, str(prompt))
        try:
            return self._read(prompt)
        except EOFError:
            # A program that looks out for the end of its input is told of it.
            if any("EOFError" in frame.f_code.co_names for frame, _ in traceback.walk_stack(sys._getframe(1))):
                raise
        if self.unanswered:
            self._stop(self.unanswered)
        # Tk's timers run while a terminal waits.
        timers.fire()
        fault = self.unanswered = _fault_here()
        recording.on_paint = lambda: self._stop(fault)
        return ""

    def _ask_page(self, answers: list[Mark], prompt: str) -> str:
        """A page cannot be waited for. The run ends at a new question, and is started again with its answer."""
        question = self._output.held + prompt
        answer = answers[self.answered] if self.answered < len(answers) else None
        if not answer or answer.get("prompt", question) != question:
            self._stop(_fault_here() | {"question": question})
        self.answered += 1
        print(prompt + answer["text"])
        return answer["text"]


def _fault_here() -> Mark:
    return fault_at(traceback.extract_stack(), "no-input", f"EOFError: EOF when reading a line\n{NO_INPUT}")
