"""The Linux calls that confine a child: no-new-privileges, Landlock and seccomp."""

import ctypes
import errno
import os
import struct

PR_SET_PDEATHSIG, PR_SET_DUMPABLE, PR_SET_SECCOMP, PR_SET_NO_NEW_PRIVS = 1, 4, 22, 38
SECCOMP_MODE_FILTER = 2
SIGKILL = 9
# These numbers are the same on every architecture that has Landlock.
PIDFD_OPEN, LANDLOCK_CREATE_RULESET, LANDLOCK_RESTRICT_SELF = 434, 444, 446
LANDLOCK_ASK_VERSION = 1
FILE_RIGHTS_BY_VERSION = {1: 13, 2: 14, 3: 15, 4: 15}
NEWEST_FILE_RIGHTS = 16
BPF_INSTRUCTION_BYTES = 8


class Kernel:
    def __init__(self) -> None:
        # PyDLL keeps the interpreter lock, which spares a child several page faults a call.
        libc = ctypes.PyDLL(None, use_errno=True)
        self._prctl, self._syscall = libc.prctl, libc.syscall
        self._prctl.argtypes = self._syscall.argtypes = (ctypes.c_long,) * 5
        self._syscall.restype = ctypes.c_long
        self.ruleset = -1

    def landlock_version(self) -> int:
        """0 where Landlock is absent or switched off."""
        return max(0, int(self._syscall(LANDLOCK_CREATE_RULESET, 0, 0, LANDLOCK_ASK_VERSION, 0)))

    def has_seccomp(self) -> bool:
        # A kernel that supports filters gets as far as rejecting the null pointer.
        self._prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, 0, 0, 0)
        return ctypes.get_errno() == errno.EFAULT

    def prepare(self, bpf: bytes, landlock_version: int) -> None:
        """Do once, in the fork server, all that children can inherit."""
        _check(self._prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "no-new-privileges")
        _check(self._prctl(PR_SET_DUMPABLE, 0, 0, 0, 0), "turning off core dumps")
        self._bpf = ctypes.create_string_buffer(bpf)
        self._filter = ctypes.create_string_buffer(
            struct.pack("HP", len(bpf) // BPF_INSTRUCTION_BYTES, ctypes.addressof(self._bpf))
        )
        self._filter_address = ctypes.addressof(self._filter)
        if landlock_version:
            self.ruleset = self._ruleset_that_allows_nothing(landlock_version)

    def die_with_parent(self, parent: int) -> None:
        _check(self._prctl(PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0), "the parent-death signal")
        if os.getppid() != parent:
            os._exit(1)

    def exit_event(self, pid: int) -> int:
        """A descriptor that is readable once the process ends, or -1 before Linux 5.3."""
        # Many builds of Python lack os.pidfd_open.
        return int(self._syscall(PIDFD_OPEN, pid, 0, 0, 0))

    def enter_landlock(self) -> None:
        if self.ruleset >= 0:
            _check(self._syscall(LANDLOCK_RESTRICT_SELF, self.ruleset, 0, 0, 0), "Landlock")

    def enter_seccomp(self) -> None:
        _check(
            self._prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, self._filter_address, 0, 0), "seccomp"
        )

    def _ruleset_that_allows_nothing(self, version: int) -> int:
        files = (1 << FILE_RIGHTS_BY_VERSION.get(version, NEWEST_FILE_RIGHTS)) - 1
        tcp = 0b11 if version >= 4 else 0
        signals_and_abstract_sockets = 0b11 if version >= 6 else 0
        rights = struct.pack("QQQ", files, tcp, signals_and_abstract_sockets)
        buffer = ctypes.create_string_buffer(rights)
        address = ctypes.addressof(buffer)
        return _check(
            self._syscall(LANDLOCK_CREATE_RULESET, address, len(rights), 0, 0), "Landlock"
        )


def _check(result: int, what: str) -> int:
    if result < 0:
        raise OSError(f"{what} failed to start: {os.strerror(ctypes.get_errno())}")
    return result
