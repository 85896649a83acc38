"""Runs a job in a fresh instance. All that the guest can call is here; any other import traps."""

import contextlib
import marshal
import random
import signal
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

import wasmtime
from wasmtime.component import Component, Func, Linker

from judge.sandbox.inside import protocol
from judge.sandbox.inside.watchdog import Watchdog

# What CPython 3.11 gets through in a second, on the machine where time limits are set.
# `python -m benchmarks wasm` measures its range, of which this is the middle.
FUEL_PER_NANOSECOND = 15
# A call of the host takes time that no instruction pays for.
CALL_FUEL, FUEL_PER_RANDOM_BYTE = 3000 * FUEL_PER_NANOSECOND, 1000
# Every run begins at the start of 2026.
FIRST_SECOND = 1_767_225_600
PAGE_BYTES, MAX_PAGES = 1 << 16, 1 << 16
MAX_SECONDS = 1e6
WASI_VERSION = "0.2.9"


class _Ended(Exception):
    """Unwinds the guest, which cannot catch it."""


class Run:
    """One instance, from its start to its end. Its clocks are read off the fuel."""

    def __init__(self, store: wasmtime.Store, seconds: float, kept_reply_bytes: int = 0) -> None:
        self._store = store
        self._fuel = int(min(seconds, MAX_SECONDS) * 1e9) * FUEL_PER_NANOSECOND
        self._slept_fuel = self._pages = self._exit_status = 0
        self._random: random.Random | None = None
        self._output = Watchdog(seconds, 0, kept_reply_bytes)
        store.set_fuel(self._fuel)

    def perform(self, call: Callable[[], object], own_pages: int) -> protocol.RawOutcome:
        try:
            call()
        except _Ended:
            pass
        except wasmtime.WasmtimeError as trap:
            self._explain(str(trap))
        cpu_seconds = self._nanoseconds(self._spent() - self._slept_fuel) / 1e9
        pages = max(0, self._pages - own_pages)
        outcome = self._output.result(self._exit_status, cpu_seconds, pages * PAGE_BYTES >> 10)
        return outcome._replace(slept_seconds=self._nanoseconds(self._slept_fuel) / 1e9)

    def reply(self, data: str, pages: int) -> None:
        self._write(self._output.add_reply, data, pages)

    def print(self, data: str, pages: int) -> None:
        self._write(self._output.add_prints, data, pages)

    def exit(self, status: int, pages: int) -> None:
        self._exit_status, self._pages = status & 0xFF, pages
        raise _Ended

    def cpu_nanoseconds(self) -> int:
        return self._nanoseconds(self._charge(CALL_FUEL) - self._slept_fuel)

    def sleep(self, nanoseconds: int) -> None:
        """It takes fuel, and no time."""
        before = self._charge(CALL_FUEL)
        self._slept_fuel += self._charge(nanoseconds * FUEL_PER_NANOSECOND) - before

    def monotonic_clock(self) -> int:
        return self._nanoseconds(self._charge(CALL_FUEL))

    def wall_clock(self) -> SimpleNamespace:
        seconds, nanoseconds = divmod(self.monotonic_clock(), 10**9)
        return SimpleNamespace(seconds=FIRST_SECOND + seconds, nanoseconds=nanoseconds)

    def random_bytes(self, count: int) -> bytes:
        if self._charge(CALL_FUEL + count * FUEL_PER_RANDOM_BYTE) == self._fuel:
            raise wasmtime.WasmtimeError("out of fuel")
        self._random = self._random or random.Random(0)
        return self._random.randbytes(count)

    def nothing(self) -> list[Any]:
        self._charge(CALL_FUEL)
        return []

    def _write(self, add: Callable[[bytes], None], data: str, pages: int) -> None:
        self._charge(CALL_FUEL)
        self._pages = pages
        add(data.encode("latin-1", "replace"))
        if self._output.stop:
            raise _Ended

    def _explain(self, trap: str) -> None:
        if "libc.so!pthread_cond_wait" in trap:
            # It waits for a lock, and no other thread will ever release one.
            self._slept_fuel += self._store.get_fuel()
            self._store.set_fuel(0)
        if not self._store.get_fuel():
            slept = 2 * self._slept_fuel > self._fuel
            self._output.halt(protocol.STOP_IDLE if slept else protocol.STOP_CPU)
        else:
            is_fault = "out of bounds" in trap or "stack exhausted" in trap
            self._exit_status = -(signal.SIGSEGV if is_fault else signal.SIGILL)

    def _charge(self, fuel: int) -> int:
        """Gives all that has been spent."""
        left = max(0, self._store.get_fuel() - fuel)
        self._store.set_fuel(left)
        return self._fuel - left

    def _spent(self) -> int:
        return self._fuel - self._store.get_fuel()

    def _nanoseconds(self, fuel: int) -> int:
        return fuel // FUEL_PER_NANOSECOND


# By interface and function. There is no folder, variable or argument.
IMPORTS: dict[str, dict[str, Callable[..., Any]]] = {
    "": {
        "reply": Run.reply,
        "print": Run.print,
        "exit": Run.exit,
        "cpu-nanoseconds": Run.cpu_nanoseconds,
        "sleep": Run.sleep,
    },
    "clocks/monotonic-clock": {"now": Run.monotonic_clock},
    "clocks/wall-clock": {"now": Run.wall_clock},
    "random/random": {"get-random-bytes": Run.random_bytes},
    "filesystem/preopens": {"get-directories": Run.nothing},
    "cli/environment": {"get-environment": Run.nothing, "get-arguments": Run.nothing},
}


class Host:
    def __init__(self, engine: wasmtime.Engine, component: Component) -> None:
        self._engine, self._component = engine, component
        self._linker = Linker(engine)
        self._linker.define_unknown_imports_as_traps(component)
        self._linker.allow_shadowing = True
        with self._linker.root() as root:
            for interface, functions in IMPORTS.items():
                name = f"wasi:{interface}@{WASI_VERSION}"
                with (
                    root.add_instance(name) if interface else contextlib.nullcontext(root) as scope
                ):
                    for function, method in functions.items():
                        scope.add_func(function, self._bound(method))
        self._instantiate()
        self._own_pages = self._export("pages")(self._store) + protocol.GUEST_STACK_PAGES
        self.renew()

    def perform(self, encoded_job: bytes) -> protocol.RawOutcome:
        job = protocol.decode_job(encoded_job)
        pages = self._own_pages + (job.memory_mib << 20) // PAGE_BYTES
        self._store.set_limits(memory_size=min(pages, MAX_PAGES) * PAGE_BYTES)
        # Later formats of marshal vary with the judge's Python and its counts of references.
        text = marshal.dumps(marshal.loads(encoded_job), 2).decode("latin-1")
        self._run = Run(self._store, job.kill_seconds, job.kept_reply_bytes)
        return self._run.perform(lambda: self._perform(self._store, text), self._own_pages)

    def renew(self) -> None:
        """Between jobs, while the judge is busy with the last outcome."""
        self._store.close()
        self._instantiate()

    def _instantiate(self) -> None:
        self._store = wasmtime.Store(self._engine)
        self._run = Run(self._store, MAX_SECONDS)
        self._instance = self._linker.instantiate(self._store, self._component)
        self._perform = self._export("perform")

    def _export(self, name: str) -> Func:
        function = self._instance.get_func(self._store, name)
        assert function
        return function

    def _bound(self, method: Callable[..., Any]) -> Callable[..., Any]:
        return lambda _, *arguments: method(self._run, *arguments)
