"""A Job object, by which Windows ends a helper however the judge ends."""

import ctypes
import subprocess
import sys
import weakref
from ctypes import wintypes

EXTENDED_LIMIT_INFORMATION = 9
KILL_ON_JOB_CLOSE = 0x2000
PROCESS_SET_QUOTA, PROCESS_TERMINATE = 0x100, 0x1


class _BasicLimits(ctypes.Structure):
    _fields_ = (
        ("time_limits", ctypes.c_int64 * 2),
        ("flags", ctypes.c_uint32),
        ("working_set_sizes", ctypes.c_size_t * 2),
        ("active_processes", ctypes.c_uint32),
        ("affinity", ctypes.c_size_t),
        ("priority_and_scheduling", ctypes.c_uint32 * 2),
    )


class _ExtendedLimits(ctypes.Structure):
    _fields_ = (
        ("basic", _BasicLimits),
        ("io_counters", ctypes.c_uint64 * 6),
        ("memory_limits_and_peaks", ctypes.c_size_t * 4),
    )


def end_with_this_process(process: "subprocess.Popen[bytes]") -> None:
    """And whatever it starts. Should Windows refuse, a helper still ends when its input does."""
    if sys.platform == "win32":
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = wintypes.HANDLE
        job = wintypes.HANDLE(kernel.CreateJobObjectW(None, None))
        # The last handle to the job: the system closes it if this process is killed.
        weakref.finalize(process, kernel.CloseHandle, job)
        limits = _ExtendedLimits(_BasicLimits(flags=KILL_ON_JOB_CLOSE))
        kernel.SetInformationJobObject(
            job, EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits)
        )
        rights = PROCESS_SET_QUOTA | PROCESS_TERMINATE
        member = wintypes.HANDLE(kernel.OpenProcess(rights, False, process.pid))
        kernel.AssignProcessToJobObject(job, member)
        kernel.CloseHandle(member)
