"""Time, chance and the terminal, as a program finds them here."""

import builtins
import io
import os
import random
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any, override
from weakref import WeakSet

from ._recording import host, recording

LONGEST_LINE = 10_000
COMMAND_NOT_FOUND = 127 << 8


def patch_clocks() -> None:
    """A sleep is a pause in the drawing, and the clocks run ahead by all the time that the drawing takes."""

    def sleep(seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        recording.pause(seconds)

    def ahead(clock: Callable[[], float]) -> Callable[[], float]:
        return lambda: clock() + recording.clock

    time.sleep = sleep
    for name in ("time", "monotonic", "perf_counter"):
        setattr(time, name, ahead(getattr(time, name)))
    os._exit = sys.exit


def disable_commands() -> None:
    """Many programs clear the terminal, which needs no word. Any other command fails, as one that is not found does."""

    def system(command: str) -> int:
        if str(command).strip().lower() in {"cls", "clear"}:
            return 0
        recording.warn(f"os.system({command!r:.200}) was not run, as a program can start no other here.")
        return COMMAND_NOT_FOUND

    os.system = system


def track_open_files() -> Callable[[], None]:
    """Gives what flushes them. Python does that as it exits, and a beginner's program often leaves a file open."""
    files: WeakSet[IO[Any]] = WeakSet()
    untracked = io.open

    def tracked(*args: Any, **named: Any) -> IO[Any]:
        file: IO[Any] = untracked(*args, **named)
        files.add(file)
        return file

    def flush() -> None:
        for file in list(files):
            with suppress(OSError, ValueError):
                file.flush()

    builtins.open = io.open = tracked
    return flush


def seed_random(seed: str) -> None:
    """A bare `seed()` would start from the clock, so it is left to go on with the run's own numbers."""
    reseed = random.seed
    reseed(_number_or_text(seed))
    random.seed = lambda a=None, version=2: None if a is None else reseed(a, version)


def allow_whole_floats() -> None:
    """Up to Python 3.11 `randint(0, 63.0)` was allowed, and assignments' templates rely on it."""

    def lenient(method: Callable[..., int]) -> Callable[..., int]:
        return lambda *args, **named: method(*map(_whole, args), **{key: _whole(named[key]) for key in named})

    for name in ("randint", "randrange"):
        setattr(random.Random, name, lenient(getattr(random.Random, name)))
        setattr(random, name, lenient(getattr(random, name)))


def _whole(value: Any) -> Any:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _number_or_text(seed: str) -> float | str:
    for kind in (int, float):
        with suppress(ValueError):
            if seed[-1:].isdigit():
                return kind(seed)
    return seed


class Output(io.TextIOBase):
    """Passes on whole lines."""

    encoding = "utf-8"

    def __init__(self, stream: str) -> None:
        self._stream = stream
        self.held = ""

    @override
    def write(self, text: str) -> int:
        self.held += text
        if self.held.endswith("\n") or len(self.held) > LONGEST_LINE:
            self.flush()
        return len(text)

    @override
    def flush(self) -> None:
        text, self.held = self.held, ""
        if text:
            host.ask.print(text, self._stream, recording.traced_line() or None)

    def reconfigure(self, **settings: Any) -> None:
        """It takes any text already."""


class Input(io.TextIOBase):
    encoding = "utf-8"

    @override
    def readline(self, size: int = -1) -> str:  # pyright: ignore[reportIncompatibleMethodOverride]
        sys.stdout.flush()
        line = host.ask.readLine()
        return f"{line}\n" if isinstance(line, str) else ""

    @override
    def read(self, size: int | None = -1) -> str:
        return "".join(self)
