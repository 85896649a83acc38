"""Stopping work from another thread."""

import contextlib
import threading
from collections.abc import Callable, Iterator


class Cancellation:
    def __init__(self) -> None:
        self.is_cancelled = False
        self._lock = threading.Lock()
        self._callbacks: set[Callable[[], None]] = set()

    def cancel(self) -> None:
        with self._lock:
            self.is_cancelled = True
            for callback in self._callbacks:
                callback()

    @contextlib.contextmanager
    def calling(self, callback: Callable[[], None]) -> Iterator[None]:
        """Within the block, cancelling calls it. So does entering the block too late."""
        with self._lock:
            self._callbacks.add(callback)
            if self.is_cancelled:
                callback()
        try:
            yield
        finally:
            with self._lock:
                self._callbacks.remove(callback)
