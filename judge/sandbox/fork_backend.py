"""The Linux back end: one fork server, from which confined children are forked."""

import contextlib
import socket
import subprocess
import threading

from judge.errors import JudgeError
from judge.launch import bare_environment
from judge.sandbox.backend import Cancelled, User, inside_command
from judge.sandbox.inside import protocol

LAST_WORDS_SECONDS = 0.5
# Enough for a run of the examples. They are forked while the judge is still loading.
FIRST_SPARES = 2


class ForkServer:
    """The judge's side of it."""

    module = "fork_server_main"

    def __init__(self) -> None:
        self._control, theirs = socket.socketpair()
        with theirs:
            # It is not waited for: it loads while the judge does.
            self._process = subprocess.Popen(
                inside_command(self.module),
                stdin=theirs.fileno(),
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                env=bare_environment(),
                cwd="/",
                start_new_session=True,
            )

    def confine(self, bpf: bytes, landlock_version: int) -> None:
        """It forks nothing before this. If it has died, the first fork finds that out."""
        with contextlib.suppress(OSError):
            self._control.sendall(protocol.CONFINEMENT.pack(landlock_version, len(bpf)) + bpf)

    def fork_supervisor(self, channel: socket.socket) -> None:
        """Raises OSError if the server has died."""
        socket.send_fds(self._control, [b"."], [channel.fileno()])

    def last_words(self) -> str:
        with contextlib.suppress(subprocess.TimeoutExpired, ValueError):
            output, _ = self._process.communicate(timeout=LAST_WORDS_SECONDS)
            return output.decode(errors="replace").strip().rpartition("\n")[2]
        return ""

    def close(self) -> None:
        # Supervisors die with the server, and children with their supervisor.
        self._control.close()
        self._process.kill()
        self._process.wait()
        if self._process.stdout:
            self._process.stdout.close()


class ForkBackend:
    name = "fork"

    def __init__(
        self, server: ForkServer, bpf: bytes, landlock_version: int, user: User = None
    ) -> None:
        self.user = user
        self.kernel_features: tuple[str, ...] = ("no_new_privileges", "seccomp")
        if landlock_version:
            self.kernel_features += ("landlock",)
        self._confinement = bpf, landlock_version
        self._lock = threading.Lock()
        self._closed = False
        self._spares: list[socket.socket] = []
        self._server = server
        server.confine(*self._confinement)
        for _ in range(FIRST_SPARES):
            self.add_spare()

    def open_slot(self) -> "ForkSlot":
        with self._lock:
            spare = self._spares.pop() if self._spares else None
        return ForkSlot(self, spare or self.connect())

    def add_spare(self) -> None:
        """A supervisor that has seen nothing yet, so that the next submission need not wait."""
        with contextlib.suppress(Cancelled, OSError):
            channel = self.connect()
            with self._lock:
                if not self._closed:
                    self._spares.append(channel)
                    return
            channel.close()

    def connect(self) -> socket.socket:
        """A channel to a new supervisor. A server that has died is replaced first."""
        with self._lock:
            if self._closed:
                raise Cancelled
            ours, theirs = socket.socketpair()
            with theirs:
                try:
                    self._server.fork_supervisor(theirs)
                except OSError:
                    self._server.close()
                    self._server = type(self._server)()
                    self._server.confine(*self._confinement)
                    # If this one is gone too, the channel's first job says why.
                    with contextlib.suppress(OSError):
                        self._server.fork_supervisor(theirs)
            return ours

    def last_words(self) -> str:
        with self._lock:
            return self._server.last_words()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            while self._spares:
                self._spares.pop().close()
            self._server.close()


class ForkSlot:
    def __init__(self, backend: ForkBackend, channel: socket.socket) -> None:
        self._backend = backend
        self._cancelled = False
        self._use(channel)

    def exchange(self, job: protocol.Job) -> protocol.RawOutcome:
        """A job changes nothing outside its child, so one that was lost can be sent again."""
        if self._backend.user:
            job = job._replace(user=self._backend.user)
        with contextlib.suppress(OSError):
            return self._exchange(job)
        with contextlib.suppress(OSError):
            # These two mean that nobody read the job: a dying server still takes a channel.
            with contextlib.suppress(BrokenPipeError, ConnectionResetError):
                return self._exchange_anew(job)
            return self._exchange_anew(job)
        if self._cancelled:
            raise Cancelled
        cause = self._backend.last_words() or "no cause was given"
        raise JudgeError(f"The sandbox's fork server stopped twice ({cause}). Run `judge doctor`.")

    def cancel(self) -> None:
        self._cancelled = True
        with contextlib.suppress(OSError):
            self._channel.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self._hang_up()
        self._backend.add_spare()

    def _hang_up(self) -> None:
        self._answers.close()
        self._channel.close()

    def _use(self, channel: socket.socket) -> None:
        self._channel, self._answers = channel, channel.makefile("rb")

    def _exchange_anew(self, job: protocol.Job) -> protocol.RawOutcome:
        if not self._cancelled:
            self._hang_up()
            self._use(self._backend.connect())
        return self._exchange(job)

    def _exchange(self, job: protocol.Job) -> protocol.RawOutcome:
        if self._cancelled:
            raise Cancelled
        self._channel.sendall(protocol.encode_job(job))
        *numbers, replies, prints = protocol.RUN_HEADER.unpack(self._read(protocol.RUN_HEADER.size))
        return protocol.RawOutcome._make((*numbers, self._read(replies), self._read(prints)))

    def _read(self, size: int) -> bytes:
        data = self._answers.read(size)
        if len(data) < size:
            raise ConnectionError
        return data
