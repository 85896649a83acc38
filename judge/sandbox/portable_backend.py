"""The portable back end, which has no kernel layer. It forks its children where the system can."""

import contextlib
import os
import socket
import threading
from collections import deque

from judge.sandbox.backend import Backend, User
from judge.sandbox.fork_backend import ForkBackend, ForkServer


def portable_backend(user: User = None) -> Backend:
    if hasattr(os, "fork") and not os.environ.get("JUDGE_NO_FORK"):
        return PortableForkBackend(user)
    from judge.sandbox.spawn_backend import SpawnBackend

    return SpawnBackend(user)


class PortableForkBackend(ForkBackend):
    name = "portable"

    def __init__(self, user: User) -> None:
        super().__init__(PortableServer(), b"", 0, user)
        self.kernel_features = ()


class PortableServer(ForkServer):
    module = "portable_server"

    def __init__(self) -> None:
        super().__init__()
        # macOS may lose a socket that its sender closes before it has been received.
        self._on_their_way: deque[socket.socket] = deque()
        self._lock, self._has_ended = threading.Lock(), False
        threading.Thread(target=self._read_receipts, daemon=True).start()

    def confine(self, bpf: bytes, landlock_version: int) -> None:
        """There is nothing to confine its children with."""

    def fork_supervisor(self, channel: socket.socket) -> None:
        with self._lock:
            if self._has_ended:
                raise BrokenPipeError
            super().fork_supervisor(channel)
            self._on_their_way.append(channel.dup())

    def close(self) -> None:
        # This also wakes the thread that reads receipts.
        with contextlib.suppress(OSError):
            self._control.shutdown(socket.SHUT_RDWR)
        super().close()

    def _read_receipts(self) -> None:
        with contextlib.suppress(OSError):
            while self._control.recv(1):
                with self._lock:
                    self._on_their_way.popleft().close()
        with self._lock:
            self._has_ended = True
            while self._on_their_way:
                self._on_their_way.pop().close()
