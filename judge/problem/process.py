"""The judge's side of the process that runs a problem's own code.

That code is trusted, but it runs apart: a hang can be ended, the hash seed is fixed, and sets
whose modules have the same names never meet.
"""

import contextlib
import marshal
import os
import re
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Concatenate, Literal, ParamSpec, Self, TypeVar

import msgspec

from judge.errors import JudgeError
from judge.launch import bare_environment, own_search_path, python_command, start_helper
from judge.problem import calls
from judge.problem.code import ProblemCode
from judge.problem.model import Args
from judge.problem.problem_set import Problem
from judge.problem.types import type_mismatch

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")
File = Literal["solution", "brute", "cases", "feedback", "picture"]
LAST_WORDS_SECONDS = 1
# Derived cases hold long chains, which a model may recurse down through a builtin.
DEEP_STACK_BYTES = 255 << 20


class ProblemCodeError(JudgeError):
    """A fault in a generator, rule, checker or reference solution."""

    def __init__(
        self, file: str | Path, line: int, cause: str, functions: Sequence[str] = ()
    ) -> None:
        """Where no line is known, `functions` are the names that the faulty one may have."""
        super().__init__(f"{file}, line {line}: {cause} The problem's author must fix this.")
        self.file, self.line, self.cause, self.functions = str(file), line, cause, functions

    def adding(self, sentence: str) -> "ProblemCodeError":
        return ProblemCodeError(self.file, self.line, f"{self.cause} {sentence}", self.functions)


class _Answer(msgspec.Struct):
    result: msgspec.Raw = msgspec.Raw(b"null")
    fault: tuple[str, int, str, list[str]] | None = None
    cpu_seconds: float = 0.0


class ProblemProcess:
    """Starts on first use, and again if it has died. Threads may share it."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False
        self._spent = threading.local()
        self._defined: dict[File, list[str]] = {}

    def call(
        self,
        file: File,
        function: Callable[Concatenate[ProblemCode, Parameters], Result],
        /,
        *arguments: Parameters.args,
        **_: Parameters.kwargs,
    ) -> Result:
        """Run a function of the judge there, with this file loaded. Values travel as JSON."""
        request = msgspec.json.encode([file, function.__module__, function.__name__, *arguments])
        with self._lock:
            process = self._running()
            line = _exchange(process, request)
            # Killed from outside, perhaps just before the call: that is no fault of the author's.
            if not line and not self._closed and _was_killed(process):
                self._reap()
                process = self._running()
                line = _exchange(process, request)
            if not line.startswith(b"{") or not line.endswith(b"}\n"):
                raise self._death(process, line, file)
        answer = msgspec.json.decode(line, type=_Answer)
        self._spent.seconds = self.thread_seconds() + answer.cpu_seconds
        if answer.fault:
            raise ProblemCodeError(*answer.fault)
        result: Result = msgspec.json.decode(answer.result, type=function.__annotations__["return"])
        return result

    def defines(self, file: File, function: str) -> bool:
        if file not in self._defined:
            exists = self._path(file).is_file()
            self._defined[file] = self.call(file, calls.function_names) if exists else []
        return function in self._defined[file]

    def solve(self, inputs: list[Args], file: File = "solution") -> list[Any]:
        signature = self.problem.spec.signature
        answers = self.call(file, calls.solve, signature.entry_names, self.positional(inputs))
        for args, answer in zip(inputs, answers, strict=True):
            if mismatch := type_mismatch(answer, signature.answer_type(args), "its answer"):
                raise self.fault(
                    file, signature.entry_names, f"It breaks the signature: {mismatch}."
                )
        return answers

    def validation_errors(self, inputs: list[Args]) -> list[str | None]:
        """For each input, the type, constraint or rule that it breaks, or None."""
        signature = self.problem.spec.signature
        return self.with_broken_rules(inputs, list(map(signature.validation_error, inputs)))

    def with_broken_rules(self, inputs: list[Args], errors: list[str | None]) -> list[str | None]:
        """Fills in the errors of the inputs that have none yet, which must meet the constraints."""
        if self.problem.spec.kit:
            # The code of a rule often solves the problem, so a kit has only its sentence.
            return errors
        for rule, sentence in self.problem.spec.rules.items():
            valid = [at for at, error in enumerate(errors) if error is None]
            positional = self.positional([inputs[at] for at in valid])
            results = self.call("cases", calls.on_each_input, rule, positional)
            for at, holds in zip(valid, results, strict=True):
                if not holds:
                    errors[at] = f'it breaks the rule "{sentence.strip().rstrip(".")}"'
        return errors

    def witnesses(self, inputs: list[Args]) -> list[Any]:
        """Empty if the problem offers none."""
        if not self.defines("feedback", "witness"):
            return []
        return self.call("feedback", calls.on_each_input, "witness", self.positional(inputs))

    def shrink_steps(self, inputs: list[Args]) -> list[Any]:
        """Empty if the problem offers none."""
        if not self.defines("feedback", "shrink"):
            return []
        return self.call("feedback", calls.shrink_steps, self.positional(inputs))

    def fault(self, file: File, functions: Sequence[str], cause: str) -> ProblemCodeError:
        """For a function that ran, but gave something that cannot be used."""
        return ProblemCodeError(self._path(file), 1, cause, functions)

    def thread_seconds(self) -> float:
        """The CPU time that the calling thread's calls have taken so far."""
        return getattr(self._spent, "seconds", 0.0)

    def start(self) -> None:
        """Called early, this lets the process load while the judge does other work."""
        if self._process is None:
            with self._lock:
                self._running()

    def restart(self) -> None:
        with self._lock:
            self._reap()

    def close(self) -> None:
        self._closed = True
        if (process := self._process) and process.returncode is None:
            _kill_group(process)
        with self._lock:
            self._reap()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _running(self) -> "subprocess.Popen[bytes]":
        if self._closed:
            raise JudgeError("The problem's code was needed after the run had ended.")
        if self._process and self._process.poll() is not None:
            self._reap()
        if self._process is None:
            # The whole search path, so that a set may use any package that is installed.
            search_path = own_search_path()
            self._process = start_helper(
                python_command(
                    "judge.problem.process_main",
                    search_path,
                    str(self.problem.folder.absolute()),
                    str(self.problem.spec.limits.problem_code_seconds),
                    marshal.dumps(tuple(self.problem.spec.signature.convention)).hex(),
                    str(DEEP_STACK_BYTES * self.problem.spec.is_derived),
                ),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=bare_environment(),
            )
        return self._process

    def _path(self, file: File) -> Path:
        return self.problem.folder / f"{file}.py"

    def positional(self, inputs: list[Args]) -> list[list[Any]]:
        names = self.problem.spec.signature.names
        return [[args[name] for name in names] for args in inputs]

    def _death(self, process: "subprocess.Popen[bytes]", first: bytes, file: File) -> JudgeError:
        assert process.stdout
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(LAST_WORDS_SECONDS)
        _kill_group(process)
        dump = (first + process.stdout.read()).decode(errors="replace")
        self._reap()
        shared = re.escape(str(self.problem.folder.absolute().parent))
        place = re.search(rf'File "({shared}[^"]*)", line (\d+)', dump)
        path, line = place.groups() if place else (self._path(file), 1)
        seconds = self.problem.spec.limits.problem_code_seconds
        cause = (
            f"It ran for over {seconds:g} s." if "Timeout (" in dump else "It ended its process."
        )
        return ProblemCodeError(path, int(line), cause)

    def _reap(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            with contextlib.suppress(OSError), process:
                pass


def _exchange(process: "subprocess.Popen[bytes]", request: bytes) -> bytes:
    assert process.stdin and process.stdout
    with contextlib.suppress(OSError, ValueError):
        process.stdin.write(request + b"\n")
        process.stdin.flush()
    return process.stdout.readline()


def _was_killed(process: "subprocess.Popen[bytes]") -> bool:
    with contextlib.suppress(subprocess.TimeoutExpired):
        return process.wait(LAST_WORDS_SECONDS) < 0
    return False


def _kill_group(process: "subprocess.Popen[bytes]") -> None:
    """With any workers that the problem's code forked, since they hold its pipes open."""
    if sys.platform == "win32":
        process.kill()
    else:
        with contextlib.suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
