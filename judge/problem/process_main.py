"""The process that runs a problem's own code. It reads and writes a line of JSON a request."""

import _thread
import faulthandler
import importlib
import json
import os
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import Any

from judge.calling.tuples import Shape, with_tuples

MAX_GENERATED_CASES = 100_000
RECURSION_LIMIT = 250_000
REARM_SECONDS = 0.2


class Unusable(Exception):
    """The problem's code does not have the form that the judge needs."""


class ProblemCode:
    def __init__(self, folder: str, seconds: float, shape: Shape, report_fd: int) -> None:
        self._shape = shape
        self._folder, self._seconds, self._report_fd = folder, seconds, report_fd
        self._armed_at = 0.0
        self._package = "reference." + os.path.basename(folder).replace("-", "_")
        for name, path in ("reference", os.path.dirname(folder)), (self._package, folder):
            sys.modules[name] = ModuleType(name)
            sys.modules[name].__path__ = [path]

    def answer(self, operation: str, module: str, *arguments: Any) -> bytes:
        try:
            self._keep_alive()
            loaded, started = self._import(module), time.process_time()
            results = getattr(self, f"_{operation}")(loaded, *arguments)
            return _encode({"results": results, "cpu_seconds": time.process_time() - started})
        except BaseException as error:
            return _encode({"fault": self._locate(error, module)})
        finally:
            faulthandler.cancel_dump_traceback_later()
            self._armed_at = 0.0

    def _call(self, module: ModuleType, name: str, calls: list[list[Any]]) -> list[Any]:
        return self._each(_function(module, name), calls)

    def _apply(self, module: ModuleType, name: str, calls: list[list[Any]]) -> list[Any]:
        return self._call(module, name, self._typed(calls))

    def _typed(self, calls: list[list[Any]]) -> list[list[Any]]:
        return [with_tuples(arguments, self._shape) for arguments in calls]

    def _each_of(self, module: ModuleType, names: list[str], arguments: list[Any]) -> list[Any]:
        return [self._call(module, name, [arguments])[0] for name in names]

    def _generate_sized(self, module: ModuleType, name: str, size: int) -> Any:
        import random

        return _function(module, name)(random.Random(size), size)

    def _offers(self, module: ModuleType) -> list[str]:
        return [name for name, value in vars(module).items() if callable(value)]

    def _digest(self, module: ModuleType, name: str, arguments: list[Any], reader: str) -> Any:
        """For a result that holds functions: `reader`, in the judge, turns it into plain data."""
        reader_module, _, reader_name = reader.partition(":")
        read = getattr(importlib.import_module(reader_module), reader_name)
        return read(_function(module, name)(*with_tuples(arguments, self._shape)))

    def _solve(self, module: ModuleType, names: list[str], calls: list[list[Any]]) -> list[Any]:
        owner: Any = getattr(module, "Solution", None)
        if method := next((name for name in names if hasattr(owner, name)), None):
            return self._each(lambda *args: getattr(owner(), method)(*args), self._typed(calls))
        function = next((name for name in names if hasattr(module, name)), names[0])
        return self._apply(module, function, calls)

    def _generate(self, module: ModuleType, name: str, seed: str) -> list[tuple[str, str]]:
        import random

        cases = []
        for case in _function(module, name)(random.Random(seed)):
            title, args = case if isinstance(case, tuple) and len(case) == 2 else ("", case)
            if not isinstance(args, dict) or not isinstance(title, str):
                raise Unusable(f"`{name}` must yield dicts of arguments, or (name, dict) pairs.")
            # Written out at once: a generator may go on to change what it has yielded.
            cases.append((title, json.dumps(args, allow_nan=False, separators=(",", ":"))))
            if len(cases) > MAX_GENERATED_CASES:
                raise Unusable(f"`{name}` yields over {MAX_GENERATED_CASES:,} cases.")
            self._keep_alive()
        return cases

    def _each(self, function: Callable[..., Any], calls: list[list[Any]]) -> list[Any]:
        results = []
        for arguments in calls:
            self._keep_alive()
            result = function(*arguments)
            results.append(list(result) if isinstance(result, Iterator) else result)
        return results

    def _import(self, module: str) -> ModuleType:
        if not os.path.isfile(os.path.join(self._folder, f"{module}.py")):
            raise Unusable("The file is missing.")
        return importlib.import_module(f"{self._package}.{module}")

    def _keep_alive(self) -> None:
        """Restart the watchdog, which is a C thread and so ends even a loop inside a builtin."""
        if time.monotonic() - self._armed_at > REARM_SECONDS:
            self._armed_at = time.monotonic()
            timeout = self._seconds + REARM_SECONDS
            faulthandler.dump_traceback_later(timeout, exit=True, file=self._report_fd)

    def _locate(self, error: BaseException, module: str) -> tuple[str, int, str]:
        file, line = os.path.join(self._folder, f"{module}.py"), 1
        step = error.__traceback__
        while step:
            if step.tb_frame.f_code.co_filename.startswith(os.path.dirname(self._folder)):
                file, line = step.tb_frame.f_code.co_filename, step.tb_lineno
            step = step.tb_next
        if isinstance(error, SyntaxError):
            file, line = error.filename or file, error.lineno or line
        if isinstance(error, Unusable):
            return file, line, str(error)
        return file, line, f"It raised {type(error).__name__}: {str(error)[:500]}."


def main() -> None:
    answers = os.fdopen(os.dup(1), "wb")
    requests = os.fdopen(os.dup(0), "rb")
    # Whatever the problem's code prints or reads must not touch the conversation.
    for fd in 0, 1:
        os.dup2(os.open(os.devnull, os.O_RDWR), fd)
    sys.dont_write_bytecode = True
    sys.setrecursionlimit(RECURSION_LIMIT)
    _thread.start_new_thread(_exit_with_parent, (os.getppid(),))
    code = ProblemCode(sys.argv[1], float(sys.argv[2]), json.loads(sys.argv[3]), answers.fileno())
    for line in requests:
        answers.write(code.answer(*json.loads(line)))
        answers.flush()


def _exit_with_parent(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.1)
    os._exit(1)


def _function(module: ModuleType, name: str) -> Any:
    if not callable(getattr(module, name, None)):
        raise Unusable(f"The spec names `{name}`, but no such function is defined.")
    return getattr(module, name)


def _as_list(value: object) -> list[object]:
    if not isinstance(value, deque):
        raise Unusable(f"It gave a {type(value).__name__}, which is not plain data.")
    return list(value)


def _encode(answer: dict[str, Any]) -> bytes:
    text = json.dumps(answer, allow_nan=False, separators=(",", ":"), default=_as_list)
    return text.encode() + b"\n"
