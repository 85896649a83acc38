"""The judge's side of the process that runs a problem's own code.

That code is trusted, but it runs apart: a hang can be ended, the hash seed is fixed, and sets
whose modules have the same names never meet.
"""

import contextlib
import re
import subprocess
import sys
import threading
from typing import Any, Self

import msgspec

from judge.errors import JudgeError
from judge.launch import bare_environment, import_roots, python_command
from judge.problem.problem_set import Problem
from judge.problem.spec import Args
from judge.problem.types import type_mismatch


class ProblemCodeError(JudgeError):
    """A fault in a generator, rule, checker or reference solution."""

    def __init__(self, file: str, line: int, cause: str) -> None:
        super().__init__(f"{file}, line {line}: {cause} The problem's author must fix this.")
        self.file, self.line, self.cause = file, line, cause


class _Answer(msgspec.Struct):
    results: msgspec.Raw = msgspec.Raw(b"null")
    fault: tuple[str, int, str] | None = None
    cpu_seconds: float = 0.0


class ProblemProcess:
    """Starts on first use. Threads may share it."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False
        self._spent = threading.local()
        self._offered: dict[str, list[str]] = {}

    def call(self, module: str, function: str, calls: list[list[Any]]) -> list[Any]:
        """Call a function in the problem's folder once for each list of arguments."""
        results: list[Any] = self.request("call", module, function, calls)
        return results

    def apply(self, module: str, function: str, inputs: list[Args]) -> list[Any]:
        """Call a function that takes the problem's arguments, once for each input."""
        results: list[Any] = self.request("apply", module, function, self._positional(inputs))
        return results

    def offers(self, module: str, function: str) -> bool:
        """Whether an optional function is there."""
        if module not in self._offered:
            exists = (self.problem.folder / f"{module}.py").is_file()
            self._offered[module] = self.request("offers", module) if exists else []
        return function in self._offered[module]

    def solve(self, inputs: list[Args], module: str = "solution") -> list[Any]:
        signature = self.problem.spec.signature
        calls = self._positional(inputs)
        answers: list[Any] = self.request("solve", module, signature.entry_names, calls)
        for answer in answers:
            if mismatch := type_mismatch(answer, signature.return_type, "its answer"):
                file = str(self.problem.folder / f"{module}.py")
                raise ProblemCodeError(file, 1, f"It breaks the signature: {mismatch}.")
        return answers

    def validation_errors(self, inputs: list[Args]) -> list[str | None]:
        """For each input, the type, constraint or rule that it breaks, or None."""
        spec = self.problem.spec
        found = [spec.signature.validation_error(args) for args in inputs]
        for rule, sentence in spec.rules.items():
            standing = [at for at, objection in enumerate(found) if objection is None]
            results = self.apply("cases", rule, [inputs[at] for at in standing])
            for at, holds in zip(standing, results, strict=True):
                if not holds:
                    found[at] = f'it breaks the rule "{sentence.strip().rstrip(".")}"'
        return found

    def request(self, operation: str, module: str, *arguments: Any, type: Any = Any) -> Any:
        with self._lock:
            process = self.start()
            assert process.stdin and process.stdout
            with contextlib.suppress(OSError, ValueError):
                process.stdin.write(msgspec.json.encode([operation, module, *arguments]) + b"\n")
                process.stdin.flush()
            line = process.stdout.readline()
            if not line.startswith(b"{") or not line.endswith(b"}\n"):
                raise self._death(process, line, module)
        answer = msgspec.json.decode(line, type=_Answer)
        self._spent.seconds = self.thread_seconds() + answer.cpu_seconds
        if answer.fault:
            raise ProblemCodeError(*answer.fault)
        return msgspec.json.decode(answer.results, type=type)

    def thread_seconds(self) -> float:
        """The CPU time that the calling thread's requests have taken so far."""
        return getattr(self._spent, "seconds", 0.0)

    def start(self) -> "subprocess.Popen[bytes]":
        """Called early, this lets the process load while the judge does other work."""
        if self._closed:
            raise JudgeError("The problem's code was needed after the run had ended.")
        if self._process is None:
            # The whole search path, so that a set may use any package that is installed.
            search_path = import_roots("judge") + [each for each in sys.path[1:] if each]
            self._process = subprocess.Popen(
                python_command(
                    "judge.problem.process_main",
                    search_path,
                    str(self.problem.folder.absolute()),
                    str(self.problem.spec.limits.problem_code_seconds),
                    msgspec.json.encode(self.problem.spec.signature.shape).decode(),
                ),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=bare_environment(),
                start_new_session=True,
            )
        return self._process

    def close(self) -> None:
        self._closed = True
        if process := self._process:
            process.kill()
        with self._lock:
            self._reap()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _positional(self, inputs: list[Args]) -> list[list[Any]]:
        names = self.problem.spec.signature.names
        return [[args[name] for name in names] for args in inputs]

    def _death(self, process: "subprocess.Popen[bytes]", first: bytes, module: str) -> JudgeError:
        assert process.stdout
        dump = (first + process.stdout.read()).decode(errors="replace")
        self._reap()
        shared = re.escape(str(self.problem.folder.absolute().parent))
        place = re.search(rf'File "({shared}[^"]*)", line (\d+)', dump)
        file, line = place.groups() if place else (self.problem.folder / f"{module}.py", 1)
        seconds = self.problem.spec.limits.problem_code_seconds
        cause = (
            f"It ran for over {seconds:g} s." if "Timeout (" in dump else "It ended its process."
        )
        return ProblemCodeError(str(file), int(line), cause)

    def _reap(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            with contextlib.suppress(OSError), process:
                pass
