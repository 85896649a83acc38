"""What a program gets for the modules that contest habits use only to read, write and recurse.

None reaches the system: each works on the run's own console.
"""

import io
from collections.abc import Callable, Iterable, Mapping
from types import ModuleType, SimpleNamespace
from typing import Any

from judge.calling.standard_io import Console


class Thread:
    """Runs at once. It is there for the deep stack, which every solution already has."""

    def __init__(
        self,
        group: None = None,
        target: Callable[..., object] | None = None,
        name: str | None = None,
        args: Iterable[object] = (),
        kwargs: Mapping[str, object] | None = None,
        daemon: bool | None = None,
    ) -> None:
        self._target, self._args, self._kwargs = target, args, kwargs or {}

    def run(self) -> None:
        if self._target:
            self._target(*self._args, **self._kwargs)

    def start(self) -> None:
        self.run()

    def join(self, timeout: float | None = None) -> None:
        pass


def stand_ins(console: Console, missing: Callable[[str, str], object]) -> dict[str, ModuleType]:
    """`missing` is asked for any other name, with the module's."""

    def module(name: str, **members: object) -> ModuleType:
        made = ModuleType(name)
        vars(made).update(members, __all__=list(members))
        vars(made)["__getattr__"] = lambda attribute: missing(name, attribute)
        return made

    def nothing(*_: object) -> bool:
        return False

    def write(descriptor: int, data: bytes) -> int:
        console.stdout.flush()
        return console.stdout.buffer.write(data) if descriptor == 1 else len(data)

    def read(descriptor: int, size: int) -> Any:
        return console.stdin.buffer.read(size)

    path = module("os.path", exists=nothing, isfile=nothing)
    modules = (
        path,
        module("threading", Thread=Thread, stack_size=nothing),
        module("io", StringIO=io.StringIO, BytesIO=io.BytesIO),
        module("fileinput", input=lambda: console.stdin),
        module("gc", disable=nothing, enable=nothing, collect=nothing),
        module(
            "os",
            read=read,
            write=write,
            fstat=lambda descriptor: SimpleNamespace(st_size=console.input_size),
            environ={},
            getenv=lambda name, default=None: default,
            path=path,
        ),
    )
    return {each.__name__: each for each in modules}
