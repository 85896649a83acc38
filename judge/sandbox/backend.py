"""What a way of starting children must offer."""

from typing import Protocol

from judge.launch import import_roots, python_command
from judge.sandbox.inside import protocol

# The user and group that children become, or None to stay as the judge is.
User = tuple[int, int] | None


class Cancelled(Exception):
    """Another thread stopped the work."""


class Slot(Protocol):
    """Runs one job at a time, for one submission."""

    def exchange(self, job: protocol.Job) -> protocol.RawOutcome: ...

    def cancel(self) -> None:
        """Stop the present job, from any thread. The slot is of no further use."""

    def close(self) -> None: ...


class Backend(Protocol):
    name: str
    # Those of no_new_privileges, seccomp and landlock that confine its children.
    kernel_features: tuple[str, ...]

    def open_slot(self) -> Slot: ...

    def close(self) -> None: ...


def inside_command(module: str, *arguments: str) -> list[str]:
    roots = import_roots("judge", "RestrictedPython", "sortedcontainers")
    return python_command(f"judge.sandbox.inside.{module}", roots, *arguments)
