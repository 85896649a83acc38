"""Chooses a back end for this machine, and says which layers it gives."""

import contextlib
import os
import sys
import threading
from typing import Self

from judge.errors import InputError
from judge.launch import usable_cores
from judge.sandbox.backend import Backend, User
from judge.storage.cache import Cache

BACKENDS = ("auto", "portable")
LAYERS = ("policy", "process", "limits", "kernel")


class Sandbox:
    """Starting one is quick, and its fork server loads in the background. Threads may share it."""

    def __init__(
        self, cache: Cache, backend: str | None = None, user: User = None, cores: int | None = None
    ) -> None:
        backend = backend or os.environ.get("JUDGE_BACKEND") or "auto"
        if backend not in BACKENDS:
            raise InputError(f"JUDGE_BACKEND is `{backend}`. Set it to auto or portable.")
        self.cache, self._user = cache, user
        self.cores = cores or usable_cores()
        # Each running child holds one, whichever submission it belongs to.
        self.free_cores = threading.BoundedSemaphore(self.cores)
        # A large answer takes many times its size once decoded, so they are checked in turn.
        self.large_answer_lock = threading.Lock()
        self.weakness = ""
        self.backend = self._start(backend)

    @property
    def has_kernel_layer(self) -> bool:
        """Seccomp denies every call that opens anything. Landlock only doubles that."""
        return "seccomp" in self.backend.kernel_features

    def layers(self, policy: bool) -> tuple[str, ...]:
        optional = {"policy": policy, "kernel": self.has_kernel_layer}
        return tuple(layer for layer in LAYERS if optional.get(layer, True))

    def require_kernel_layer(self, purpose: str) -> None:
        if not self.has_kernel_layer:
            raise InputError(
                f"{purpose} needs the sandbox's kernel layer, which is off: {self.weakness}. "
                "If you trust the code, add --allow-weak-sandbox."
            )

    def close(self) -> None:
        self.backend.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _start(self, choice: str) -> Backend:
        if choice == "portable":
            self.weakness = "JUDGE_BACKEND selects the portable back end"
        elif sys.platform != "linux":
            self.weakness = "it exists only on Linux"
        elif backend := self._start_forking():
            return backend
        from judge.sandbox.portable_backend import PortableBackend

        return PortableBackend(self._user)

    def _start_forking(self) -> Backend | None:
        from judge.sandbox.fork_backend import ForkBackend, ForkServer

        with contextlib.ExitStack() as unused:
            # First of all, since a short run waits for nothing longer than for this to load.
            server = unused.enter_context(contextlib.closing(ForkServer()))
            if not (confinement := self._confinement()):
                return None
            backend = ForkBackend(server, *confinement, self._user)
            unused.pop_all()
        return backend

    def _confinement(self) -> tuple[bytes, int] | None:
        """The seccomp filter, and Landlock's version."""
        from judge.sandbox.inside.kernel import Kernel
        from judge.sandbox.syscall_filter import compiled_filter

        kernel = Kernel()
        if not kernel.has_seccomp():
            self.weakness = "this kernel offers no seccomp filters"
            return None
        if not (bpf := compiled_filter(self.cache)):
            self.weakness = "libseccomp is not installed (on Debian and Ubuntu, libseccomp2)"
            return None
        return bpf, kernel.landlock_version()
