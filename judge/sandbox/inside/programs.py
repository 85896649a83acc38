"""Runs a program that reads standard input and prints its answer."""

import importlib
import sys
from typing import Any

from judge.calling.standard_io import Console
from judge.sandbox.inside.guards import Guards
from judge.sandbox.inside.stand_ins import stand_ins

SHOWN_OUTPUT = 4000


class ProgramRunner:
    """For one job. It is made before the loader, whose own modules then outrank the stand-ins."""

    def __init__(self, scope: dict[str, Any], guards: Guards, policy: bool) -> None:
        self._scope, self._guards, self._policy = scope, guards, policy
        self._open, self._import_other = scope["open"], scope["__import__"]
        self._system = guards.module("sys") if policy else sys
        self._stand_ins = stand_ins(Console(""), self._missing)
        scope["__import__"] = self._import

    def output(self, load: Any, text: str) -> str:
        console = Console(text)
        streams = {"stdin": console.stdin, "stdout": console.stdout}
        self._stand_ins = stand_ins(console, self._missing)
        names = streams | console.builtins(self._open, self._system)
        withdrawn = self._guards.enforcement.withdrawn if self._guards.enforcement else ()
        self._scope.update({name: each for name, each in names.items() if name not in withdrawn})
        try:
            with console.attached():
                vars(self._system).update(streams)
                load()
        except Exception:
            # It may hold the prints that its author put in to find this error.
            print(console.output()[-SHOWN_OUTPUT:], end="")
            raise
        self._guards.forget_absences()
        return console.output()

    def _import(
        self, name: str, scope: Any = None, names: Any = None, wanted: Any = (), level: int = 0
    ) -> object:
        # Only C code passes a list, and it means the standard library.
        if type(wanted) is list or name not in self._stand_ins:
            return self._import_other(name, scope, names, wanted, level)
        return self._stand_ins[name if wanted else name.partition(".")[0]]

    def _missing(self, module: str, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        if self._policy and not self._guards.assignment_rules.admits(module):
            self._guards.withhold(module, name)
        return getattr(importlib.import_module(module), name)
