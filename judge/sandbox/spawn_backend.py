"""The portable back end where the system cannot fork: a slot keeps an interpreter between jobs."""

import contextlib
import threading
from collections import deque

from judge.errors import JudgeError
from judge.sandbox.backend import Cancelled, User
from judge.sandbox.inside import protocol
from judge.sandbox.inside.usage import cpu_correction
from judge.sandbox.interpreter import Interpreter, NotReady

# Enough for a run of the examples. They start while the judge is still loading.
SPARES = 2


class SpawnBackend:
    name = "portable"
    kernel_features: tuple[str, ...] = ()

    def __init__(self, user: User = None) -> None:
        self.user = user
        self._lock, self._closed = threading.Lock(), False
        self._cpu_correction = cpu_correction()
        # These have seen nothing yet. One that has been taken never comes back.
        self._spares = deque(Interpreter(self._cpu_correction) for _ in range(SPARES))
        self._taken: set[Interpreter] = set()

    def open_slot(self) -> "SpawnSlot":
        return SpawnSlot(self)

    def take(self) -> Interpreter:
        with self._lock:
            if self._closed:
                raise Cancelled
            self._spares.append(Interpreter(self._cpu_correction))
            self._taken.add(interpreter := self._spares.popleft())
        return interpreter

    def discard(self, interpreter: Interpreter) -> None:
        with self._lock:
            self._taken.discard(interpreter)
        interpreter.close()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            remaining = [*self._spares, *self._taken]
            self._spares.clear()
            self._taken.clear()
        for interpreter in remaining:
            interpreter.cancel()
        for interpreter in remaining:
            interpreter.close()


class SpawnSlot:
    def __init__(self, backend: SpawnBackend) -> None:
        self._backend = backend
        self._interpreter: Interpreter | None = None
        self._cancelled = False

    def exchange(self, job: protocol.Job) -> protocol.RawOutcome:
        job = job._replace(user=self._backend.user)
        if self._interpreter:
            # It may have found that it could not undo its last job.
            with contextlib.suppress(NotReady):
                return self._run(job)
        # A spare may have been killed while it waited, and so may the one behind it.
        for _ in range(SPARES):
            with contextlib.suppress(NotReady):
                return self._run(job)
        try:
            return self._run(job)
        except NotReady as error:
            cause = str(error) or "no cause was given"
        raise JudgeError(f"A sandbox child did not start ({cause}). Run `judge doctor`.")

    def cancel(self) -> None:
        self._cancelled = True
        if interpreter := self._interpreter:
            interpreter.cancel()

    def close(self) -> None:
        if interpreter := self._interpreter:
            self._interpreter = None
            self._backend.discard(interpreter)

    def _run(self, job: protocol.Job) -> protocol.RawOutcome:
        interpreter = self._interpreter = self._interpreter or self._backend.take()
        try:
            if self._cancelled:
                raise Cancelled
            return interpreter.run(job)
        finally:
            if not interpreter.can_go_on:
                self.close()
