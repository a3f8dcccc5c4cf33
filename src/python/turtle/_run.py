"""Runs one program to its end, its first error or a limit. `job.ts` has the shape of a job."""

import builtins
import codecs
import json
import os
import signal
import sys
import traceback
import types
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from . import _surroundings, _tk
from ._export import exported, is_blank, needs_update
from ._faults import fault_at, fault_of
from ._game import ENTRY, Game
from ._questions import Questions
from ._recording import FOLDER, Mark, host, recording
from ._timers import LONGEST_RUN, timers

MOTION_SHARE, INK_SHARE = 0.2, 0.75
"""Of a drawing's segments. The rest are for the call that is under way when it fills."""


class Stopped(BaseException):
    """Unwinds a program whose result has been given."""


class Run:
    def __init__(self, job: dict[str, Any]) -> None:
        self.job = job
        self.is_finished = False
        self.outputs = _surroundings.Output("stdout"), _surroundings.Output("stderr")
        self.questions = Questions(job.get("answers"), self.outputs[0], self._stop)
        self.game = Game(job["moves"], self._stop) if "moves" in job else None
        self.flush_files = _surroundings.track_open_files()

    def start(self) -> None:
        self._set_up()
        if self._attempt(lambda: self._execute(FOLDER + self.job["name"], self.job.get("source"))):
            self._attempt(timers.fire)
        if self.game and not self.game.has_begun and not self.is_finished:
            if self._attempt(self.game.play):
                self._attempt(timers.fire)
            if not self.game.has_begun:
                self._finish(fault_at([], "bad-export", f"The program has no {ENTRY}(moves) to give the moves to."))
        if needs_update():
            recording.warnings["update"] = recording.update_warning
        self._finish()

    def _attempt(self, work: Callable[[], None]) -> bool:
        """True if it came to its end, with no exit and no error."""
        try:
            work()
        except Stopped:
            return False
        except SystemExit as leaving:
            if not isinstance(leaving.code, int | None):
                self.outputs[1].write(f"{leaving.code}\n")
            if leaving.code:
                recording.warn(f"The program gave up, with exit({leaving.code!r:.200}).")
            return False
        except BaseException as error:
            self._finish(self.questions.unanswered or fault_of(error))
            return False
        return True

    def _set_up(self) -> None:
        recording.line_offsets = self.job.get("lineOffsets")
        recording.spare_ink = INK_SHARE * self.job["mostSegments"]
        recording.spare_motion = MOTION_SHARE * self.job["mostSegments"]
        recording.on_limit = self._stop_animation
        timers.on_endless = lambda: self._stop_endless(
            f"The program still had timers after {LONGEST_RUN // 60} minutes"
        )
        builtins.input = self.questions.input
        signal.signal(signal.SIGINT, self._on_alarm)
        sys.stdin, (sys.stdout, sys.stderr) = _surroundings.Input(), self.outputs
        sys.argv, sys.path[0], sys.dont_write_bytecode = [self.job["name"]], FOLDER.rstrip("/"), True
        os.chdir(FOLDER)
        _tk.allow_import()
        _surroundings.patch_clocks()
        _surroundings.allow_whole_floats()
        _surroundings.disable_commands()
        _surroundings.seed_random(self.job["seed"])
        if self.game:
            self.game.watch()

    def _execute(self, path: str, text: str | None) -> None:
        source = Path(path).read_bytes() if text is None else text
        if source[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
            # Python stops at this mark when it runs a file, where `compile` would first see the zeros after it.
            source = source[:2]
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        main.__file__ = path
        exec(compile(source, path, "exec", dont_inherit=True), vars(main))

    def _on_alarm(self, *_: object) -> None:
        """After the first alarm, the next turtle call stops an animation. If a second comes, there was no such call."""
        if recording.is_overdue:
            self._stop_loop()
        recording.is_overdue = True

    def _stop_loop(self) -> NoReturn:
        message = f"Stopped, as it was still running after {self.job['seconds']:g} s. Look for a loop that never ends."
        self._stop(self.questions.unanswered or fault_at(traceback.extract_stack(), "timed-out", message))

    def _stop_animation(self) -> NoReturn:
        if is_blank() or self.questions.unanswered:
            self._stop_loop()
        limit = f"after {self.job['seconds']:g} s" if recording.is_overdue else "when the drawing was full"
        self._stop_endless(f"The program was still drawing {limit}")

    def _stop_endless(self, cause: str) -> NoReturn:
        advice = "This is what it drew until then. If it should end, look for a loop that never does."
        recording.warn(f"{cause}, so it was stopped. {advice}")
        self._finish(is_endless=True)
        raise Stopped

    def _stop(self, fault: Mark | None = None) -> NoReturn:
        self._finish(fault)
        raise Stopped

    def _finish(self, fault: Mark | None = None, *, is_endless: bool = False) -> None:
        """The result is handed over from here, since a bare `except:` in the program would catch anything raised."""
        if self.is_finished:
            return
        self.is_finished = True
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        for output in self.outputs:
            output.flush()
        if is_blank() and not fault:
            recording.warn("The program drew nothing.")
        if fault:
            fault.setdefault("file", self.job["name"])
        self.flush_files()
        recorded = None if fault and is_blank() else exported(self.job.get("bodies"), is_endless=is_endless)
        progress = {
            "answered": self.questions.answered,
            "hasPlayed": self.game and self.game.has_begun,
            "isCutShort": is_endless,
            "omission": recording.omission,
        }
        result = {
            "recorded": recorded,
            "fault": fault,
            "progress": {key: each for key, each in progress.items() if each},
        }
        host.ask.finish(json.dumps(result, separators=(",", ":")))


def run(job: str, ask: Any) -> None:
    host.ask = ask
    Run(json.loads(job)).start()
