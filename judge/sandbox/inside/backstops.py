"""Resource limits behind the watchdog's, for children that have no kernel layer."""

import contextlib
import math
import sys
import time

from judge.sandbox.inside.identity import become

if sys.platform != "win32":
    import resource

# Room that is reserved is not always used, so the limit itself is on resident memory.
ADDRESS_SPACE_ALLOWANCE = 512 << 20
CPU_ALLOWANCE_SECONDS = 2


def set_backstops(user: tuple[int, int] | None) -> None:
    if user:
        become(user)
    for name in "NPROC", "CORE", "FSIZE":
        _limit(name, 0)


def limit_cpu(seconds: float, for_good: bool = True) -> None:
    """From now on. It also ends a child whose supervisor has been killed."""
    _limit("CPU", math.ceil(time.process_time() + seconds) + CPU_ALLOWANCE_SECONDS, for_good)


def limit_address_space(size: int) -> None:
    _limit("AS", size + ADDRESS_SPACE_ALLOWANCE)


def _limit(name: str, limit: int, for_good: bool = True) -> None:
    if sys.platform != "win32":
        kind = getattr(resource, f"RLIMIT_{name}")
        # macOS refuses some of these.
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(kind, (limit, limit if for_good else resource.getrlimit(kind)[1]))
