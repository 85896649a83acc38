"""One submission's slots, and work spread over them with results in a fixed order."""

import contextlib
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from typing import Generic, Self, TypeVar

from judge.launch import usable_cores
from judge.sandbox.backend import Slot
from judge.sandbox.sandbox import Sandbox

Result = TypeVar("Result")
Task = Callable[[Slot], Result]
DISMISSAL_SECONDS = 0.2


class Slots:
    """A slot's runner has seen a submission's code and inputs, so no two submissions share one."""

    def __init__(self, sandbox: Sandbox, width: int | None = None) -> None:
        self.sandbox = sandbox
        self.width = width or usable_cores()
        self._lock = threading.Lock()
        self._idle: list[Slot] = []
        self._busy: set[Slot] = set()

    @contextlib.contextmanager
    def borrow(self) -> Iterator[Slot]:
        with self._lock:
            slot = self._idle.pop() if self._idle else self.sandbox.backend.open_slot()
            self._busy.add(slot)
        reusable = False
        try:
            yield slot
            reusable = True
        finally:
            with self._lock:
                if reusable and slot in self._busy:
                    self._idle.append(slot)
                else:
                    slot.close()
                self._busy.discard(slot)

    def in_order(self, tasks: Iterable[Task[Result]]) -> Generator[Result, None, None]:
        """Run tasks in parallel and yield results in the tasks' order. Closing stops the rest."""
        if self.width == 1:
            for task in tasks:
                with self.borrow() as slot:
                    result = task(slot)
                yield result
            return
        crew = _Crew(self, iter(tasks))
        try:
            yield from crew.results()
        finally:
            crew.dismiss()

    def cancel_busy(self) -> None:
        with self._lock:
            while self._busy:
                self._busy.pop().cancel()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.cancel_busy()
        while self._idle:
            self._idle.pop().close()


class _Crew(Generic[Result]):
    """A thread for each slot. It does less than concurrent.futures, and takes no time to import."""

    def __init__(self, slots: Slots, tasks: Iterator[Task[Result]]) -> None:
        self._slots, self._tasks = slots, tasks
        self._taking = threading.Lock()
        self._changed = threading.Condition()
        self._taken = 0
        self._dismissed = False
        self._done: dict[int, tuple[Result] | BaseException] = {}
        self._threads = [
            threading.Thread(target=self._work, daemon=True) for _ in range(slots.width)
        ]
        for thread in self._threads:
            thread.start()

    def results(self) -> Iterator[Result]:
        position = 0
        while True:
            with self._changed:
                while position not in self._done:
                    self._changed.wait()
                done = self._done.pop(position)
            if isinstance(done, StopIteration):
                return
            if isinstance(done, BaseException):
                raise done
            yield done[0]
            position += 1

    def dismiss(self) -> None:
        self._dismissed = True
        self._slots.cancel_busy()
        for thread in self._threads:
            # One that is still making its next task starts no child, so need not be waited for.
            thread.join(DISMISSAL_SECONDS)

    def _work(self) -> None:
        done: tuple[Result] | BaseException | None = None
        while not isinstance(done, BaseException):
            try:
                with self._taking:
                    position, self._taken = self._taken, self._taken + 1
                    if self._dismissed:
                        return
                    task = next(self._tasks)
                if self._dismissed:
                    return
                with self._slots.borrow() as slot:
                    if self._dismissed:
                        return
                    done = (task(slot),)
            except BaseException as error:
                done = error
            with self._changed:
                self._done[position] = done
                self._changed.notify()
