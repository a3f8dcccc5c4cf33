"""Timers, which keep the drawing's time and not the computer's."""

import heapq
import itertools
import math
from collections.abc import Callable

from ._recording import FRAME, recording

LONGEST_RUN = 600
"""In seconds, from when the program first waits for a timer."""


class Timers:
    def __init__(self) -> None:
        self.on_endless: Callable[[], None] = lambda: None
        self._queue: list[tuple[float, int, Callable[[], object]]] = []
        self._order = itertools.count()
        self._deadline = math.inf
        self._may_fire = True
        self._is_closed = False

    def add(self, handler: Callable[[], object], seconds: float) -> None:
        heapq.heappush(self._queue, (recording.clock + max(seconds, 0), next(self._order), handler))

    def are_set(self) -> bool:
        return bool(self._queue)

    def close(self) -> None:
        self._is_closed = True

    def fire(self, until: float = math.inf) -> None:
        """Those that are due by then, in order. None fires inside another, or after one that has failed."""
        while self._may_fire and not self._is_closed and self._queue and self._queue[0][0] <= until:
            due, _, handler = heapq.heappop(self._queue)
            self._deadline = min(self._deadline, recording.clock + LONGEST_RUN)
            if max(due, recording.clock) > self._deadline:
                self.on_endless()
            recording.wait_until(due)
            start, self._may_fire = recording.clock, False
            handler()
            self._may_fire = True
            recording.wait_until(start + FRAME)


timers = Timers()
