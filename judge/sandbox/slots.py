"""One submission's slots, and work spread over them with results in a fixed order."""

import contextlib
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Self, TypeVar

from judge.sandbox.backend import Cancelled, Slot
from judge.sandbox.cancellation import Cancellation
from judge.sandbox.inside import protocol
from judge.sandbox.sandbox import Sandbox

Result = TypeVar("Result")
Task = Callable[[Slot], Result]
# So that one long task does not leave the other slots idle.
TASKS_AHEAD_PER_SLOT = 8
CANCEL_POLL_SECONDS = 0.05


class Slots:
    """A slot's supervisor has seen a submission's code and inputs, so no other may have it."""

    def __init__(
        self, sandbox: Sandbox, width: int = 1, cancellation: Cancellation | None = None
    ) -> None:
        self.sandbox, self.width = sandbox, width
        self._cancellation = cancellation or Cancellation()
        self._lock = threading.Lock()
        self._idle: list[_SlotOnACore] = []
        self._closed = False

    def for_other_code(self) -> "Slots":
        """A separate slot, which is cancelled with these."""
        return Slots(self.sandbox, 1, self._cancellation)

    @contextlib.contextmanager
    def borrow(self) -> Iterator[Slot]:
        with self._lock:
            if self._closed or self._cancellation.is_cancelled:
                raise Cancelled
            slot = self._idle.pop() if self._idle else _SlotOnACore(self.sandbox)
        reusable = False
        try:
            with self._cancellation.calling(slot.cancel):
                yield slot
            reusable = not slot.is_cancelled
        finally:
            with self._lock:
                if reusable and not self._closed:
                    self._idle.append(slot)
                else:
                    slot.close()

    def in_order(self, tasks: Iterable[Task[Result]]) -> Generator[Result, None, None]:
        """Run tasks in parallel and yield results in the tasks' order. Closing stops the rest."""
        if self.width > 1:
            yield from self._in_parallel(iter(tasks))
            return
        for task in tasks:
            with self.borrow() as slot:
                result = task(slot)
            yield result

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._closed = True
            while self._idle:
                self._idle.pop().close()

    def _in_parallel(self, tasks: Iterator[Task[Result]]) -> Iterator[Result]:
        unwanted = Cancellation()

        def run(made: Future[Task[Result] | None]) -> list[Result]:
            if (task := made.result()) is None:
                return []
            with self.borrow() as slot, unwanted.calling(slot.cancel):
                return [task(slot)]

        # Making a task may mean generating cases, which an earlier failure need not wait for.
        maker, pool = ThreadPoolExecutor(1), ThreadPoolExecutor(self.width)
        ahead: deque[Future[list[Result]]] = deque()
        try:
            while True:
                while len(ahead) < TASKS_AHEAD_PER_SLOT * self.width:
                    ahead.append(pool.submit(run, maker.submit(lambda: next(tasks, None))))
                if not (results := ahead.popleft().result()):
                    return
                yield from results
        finally:
            for executor in pool, maker:
                executor.shutdown(wait=False, cancel_futures=True)
            unwanted.cancel()


class _SlotOnACore:
    """Waits for a free core before each job."""

    def __init__(self, sandbox: Sandbox) -> None:
        self._slot, self._free_cores = sandbox.backend.open_slot(), sandbox.free_cores
        self.is_cancelled = self._mostly_sleeps = False

    def exchange(self, job: protocol.Job) -> protocol.RawOutcome:
        # Code that sleeps needs no core, and must not keep others from one.
        with contextlib.nullcontext() if self._mostly_sleeps else self._a_core():
            run = self._slot.exchange(job)
        self._mostly_sleeps = run.slept_seconds > run.cpu_seconds
        return run

    def cancel(self) -> None:
        self.is_cancelled = True
        self._slot.cancel()

    def close(self) -> None:
        self._slot.close()

    @contextlib.contextmanager
    def _a_core(self) -> Iterator[None]:
        while not self._free_cores.acquire(timeout=CANCEL_POLL_SECONDS):
            if self.is_cancelled:
                raise Cancelled
        try:
            yield
        finally:
            self._free_cores.release()
