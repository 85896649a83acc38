"""The Linux back end: one fresh worker, from which confined children are forked."""

import contextlib
import socket
import subprocess
import threading

from judge.errors import JudgeError
from judge.launch import bare_environment
from judge.sandbox.backend import Cancelled, User, encode_job, inside_command
from judge.sandbox.inside import protocol


class ForkBackend:
    name = "fork"

    def __init__(self, bpf: bytes, landlock_version: int, user: User = None) -> None:
        self.user = user
        self.kernel_features: tuple[str, ...] = ("no_new_privileges", "seccomp")
        if landlock_version:
            self.kernel_features += ("landlock",)
        self._lock = threading.Lock()
        self._control, theirs = socket.socketpair()
        with theirs:
            # It is not waited for: it loads while the judge does.
            self._worker = subprocess.Popen(
                inside_command("fork_server", bpf.hex(), str(landlock_version)),
                stdin=theirs.fileno(),
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                env=bare_environment(),
                cwd="/",
                start_new_session=True,
            )

    def open_slot(self) -> "ForkSlot":
        ours, theirs = socket.socketpair()
        # If the worker is gone, the slot's first job says why.
        with theirs, self._lock, contextlib.suppress(OSError):
            socket.send_fds(self._control, [b"."], [theirs.fileno()])
        return ForkSlot(ours, self)

    def close(self) -> None:
        # Runners die with the worker, and children with their runner.
        self._control.close()
        self._worker.kill()
        self._worker.wait()
        if self._worker.stdout:
            self._worker.stdout.close()

    def last_words(self) -> str:
        with self._lock, contextlib.suppress(subprocess.TimeoutExpired, ValueError):
            output, _ = self._worker.communicate(timeout=0.5)
            return output.decode(errors="replace").strip().rpartition("\n")[2]
        return ""


class ForkSlot:
    def __init__(self, channel: socket.socket, backend: ForkBackend) -> None:
        self._channel, self._backend = channel, backend
        self._answers = channel.makefile("rb")
        self._cancelled = False

    def exchange(self, job: protocol.Job) -> protocol.Run:
        if self._backend.user:
            job = job._replace(user=self._backend.user)
        try:
            self._channel.sendall(encode_job(job))
            header = protocol.RUN_HEADER.unpack(self._read(protocol.RUN_HEADER.size))
            return protocol.Run._make((*header[:5], self._read(header[5]), self._read(header[6])))
        except OSError:
            if self._cancelled:
                raise Cancelled from None
            cause = self._backend.last_words() or "no cause was given"
            raise JudgeError(
                f"The sandbox's worker stopped ({cause}). Run `judge doctor`."
            ) from None

    def cancel(self) -> None:
        self._cancelled = True
        with contextlib.suppress(OSError):
            self._channel.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self._answers.close()
        self._channel.close()

    def _read(self, size: int) -> bytes:
        data = self._answers.read(size)
        if len(data) < size:
            raise ConnectionError
        return data
