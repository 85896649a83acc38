"""Chooses a back end for this machine, and says which layers it gives."""

import contextlib
import importlib.util
import os
import sys
import threading
from collections.abc import Callable
from typing import Self

from judge.errors import InputError
from judge.launch import usable_cores
from judge.sandbox.backend import Backend, Slot, User
from judge.storage.cache import Cache

BACKENDS = ("auto", "portable", "wasm")
LAYERS = ("policy", "process", "limits", "kernel")
WASM_PACKAGES = ("wasmtime", "componentize_py")
INSTALL_WASM = 'in a clone of the judge, run pip install ".[wasm]"'
PORTABLE_CHOSEN = "JUDGE_BACKEND selects the portable back end"


class Sandbox:
    """Starting one is quick, and its fork server loads in the background. Threads may share it."""

    def __init__(
        self,
        cache: Cache,
        backend: str | None = None,
        user: User = None,
        cores: int | None = None,
        confine: bool = False,
        progress: Callable[[str], None] | None = None,
    ) -> None:
        """With `confine`, WebAssembly stands in for a missing kernel layer, if it is installed."""
        backend = backend or os.environ.get("JUDGE_BACKEND") or "auto"
        if backend not in BACKENDS:
            raise InputError(f"JUDGE_BACKEND is `{backend}`. Set it to auto, portable or wasm.")
        self.cache, self._user, self._progress = cache, user, progress
        self.cores = cores or usable_cores()
        # Each running child holds one, whichever submission it belongs to.
        self.free_cores = threading.BoundedSemaphore(self.cores)
        # A large answer takes many times its size once decoded, so they are checked in turn.
        self.large_answer_lock = threading.Lock()
        self.weakness = ""
        self.backend = self._start(backend, confine)

    @property
    def has_kernel_layer(self) -> bool:
        """Seccomp denies every call that opens anything. Landlock only doubles that."""
        return "seccomp" in self.backend.kernel_features

    @property
    def is_wasm(self) -> bool:
        return self.backend.name == "wasm"

    @property
    def confines(self) -> bool:
        """Whether it holds with the policy off."""
        return self.has_kernel_layer or self.is_wasm

    def layers(self, policy: bool) -> tuple[str, ...]:
        optional = {"policy": policy, "kernel": self.has_kernel_layer, "wasm": self.is_wasm}
        return tuple(layer for layer in (*LAYERS, "wasm") if optional.get(layer, True))

    def time_scale(self, slot: Slot) -> float:
        """The factor for time limits. Fuel is the same on every machine."""
        from judge.sandbox.calibration import time_scale

        return 1.0 if self.is_wasm else time_scale(slot, self.cache)

    def require_confinement(self, purpose: str) -> None:
        if not self.confines:
            install = f"To use WebAssembly instead, {INSTALL_WASM}"
            remedy = "Unset JUDGE_BACKEND" if self.weakness == PORTABLE_CHOSEN else install
            raise InputError(
                f"{purpose} needs the sandbox's kernel layer, which is off: {self.weakness}. "
                f"{remedy}. If you trust the code, add --allow-weak-sandbox."
            )

    def close(self) -> None:
        self.backend.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _start(self, choice: str, confine: bool) -> Backend:
        if choice == "wasm":
            if not has_wasm_packages():
                raise InputError(f"JUDGE_BACKEND is `wasm`. To install that, {INSTALL_WASM}.")
            self.weakness = "JUDGE_BACKEND selects the WebAssembly back end"
            return self._start_wasm()
        if choice == "portable":
            self.weakness = PORTABLE_CHOSEN
        elif sys.platform != "linux":
            self.weakness = "it exists only on Linux"
        elif backend := self._start_forking():
            return backend
        if confine and choice == "auto" and has_wasm_packages():
            return self._start_wasm()
        from judge.sandbox.portable_backend import portable_backend

        return portable_backend(self._user)

    def _start_wasm(self) -> Backend:
        from judge.sandbox.wasm.backend import WasmBackend

        # Beside the cache's entries, which are dropped by age.
        folder = self.cache.folder.with_name("wasm")
        return WasmBackend(folder, self._user, self._progress or (lambda _: None))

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


def has_wasm_packages() -> bool:
    return all(map(importlib.util.find_spec, WASM_PACKAGES))
