"""A problem's own files, as its process loads and runs them. Standard library only."""

import builtins
import faulthandler
import importlib
import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from types import ModuleType
from typing import Any

from judge.calling import nodes
from judge.calling.convention import Convention
from judge.calling.flattening import Malformed
from judge.calling.values import to_plain

REARM_SECONDS = 0.2


class Unusable(Exception):
    """The problem's code does not have the form that the judge needs."""


class ProblemCode:
    def __init__(self, folder: str, seconds: float, convention: Convention, report_fd: int) -> None:
        self._folder, self._seconds, self._report_fd = folder, seconds, report_fd
        self.convention = convention
        vars(builtins).update(nodes.classes_for(convention.node_class))
        self._armed_at = 0.0
        self._package = "reference." + os.path.basename(folder).replace("-", "_")
        for name, path in ("reference", os.path.dirname(folder)), (self._package, folder):
            sys.modules[name] = ModuleType(name)
            sys.modules[name].__path__ = [path]
        self.file = ""
        self._functions: list[str] = []

    def open(self, name: str) -> None:
        """Load one of the problem's files as `module`, unless it is loaded already."""
        self.file, self._functions = os.path.join(self._folder, f"{name}.py"), []
        if not os.path.isfile(self.file):
            raise Unusable("The file is missing.")
        # A program would run as it was imported.
        if self.convention.kind == "program" and name in ("solution", "brute"):
            return
        self.module = importlib.import_module(f"{self._package}.{name}")

    def function(self, name: str) -> Callable[..., Any]:
        self._functions = [name]
        if not callable(getattr(self.module, name, None)):
            raise Unusable(f"The spec names `{name}`, but no such function is defined.")
        function: Callable[..., Any] = getattr(self.module, name)
        return function

    def arguments(self, plain: Sequence[Any]) -> Sequence[Any]:
        """A case's arguments, with their tuples, sets and nodes."""
        return self.convention.typed(plain)

    def plain_args(self, args: Any) -> Any:
        """Arguments by name that this code made, where a node may be itself or its flat form."""
        if not isinstance(args, dict) or not any(self.convention.shapes):
            return args
        shapes = dict(zip(self.convention.names, self.convention.shapes, strict=True))
        return {name: to_plain(args[name], shapes.get(name), may_be_plain=True) for name in args}

    def result(self, function: Callable[..., Any], arguments: Sequence[Any]) -> Any:
        self.keep_alive()
        result = function(*arguments)
        return list(result) if isinstance(result, Iterator) else result

    def keep_alive(self) -> None:
        """Restart the timer, which is a C thread and so ends even a loop inside a builtin."""
        if time.monotonic() - self._armed_at > REARM_SECONDS:
            self._armed_at = time.monotonic()
            timeout = self._seconds + REARM_SECONDS
            faulthandler.dump_traceback_later(timeout, exit=True, file=self._report_fd)

    def stop_timer(self) -> None:
        faulthandler.cancel_dump_traceback_later()
        self._armed_at = 0.0

    def locate(self, error: BaseException) -> tuple[str, int, str, list[str]]:
        """The file, the line, the cause, and the function to blame if no line is."""
        file, line, functions = self.file, 1, self._functions
        step = error.__traceback__
        while step:
            if step.tb_frame.f_code.co_filename.startswith(os.path.dirname(self._folder)):
                file, line, functions = step.tb_frame.f_code.co_filename, step.tb_lineno, []
            step = step.tb_next
        if isinstance(error, SyntaxError):
            file, line = error.filename or file, error.lineno or line
        if isinstance(error, Unusable | Malformed):
            return file, line, str(error), functions
        return file, line, f"It raised {type(error).__name__}: {str(error)[:500]}.", functions
