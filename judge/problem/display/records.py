"""All that a renderer needs to show a call, since a report has no spec to hand."""

from typing import Literal

from msgspec import Struct

Role = Literal["input", "expected", "got"]
# In place of an expected answer that a kit does not have.
NOT_KNOWN = "not known"


class Figure(Struct, frozen=True):
    """A small value to draw, or a program's text."""

    title: str
    role: Role
    kind: Literal["tree", "list", "grid", "text"]
    # Printable labels. A tree's one row is its level order, and a text's rows are its lines.
    rows: tuple[tuple[str | None, ...], ...]
    # Each is a place in the one row, or a line of text, and what to write beside it.
    marks: tuple[tuple[int, str], ...] = ()
    # The position that a list's last node leads back to.
    cycle: int | None = None

    @property
    def labels(self) -> list[str | None]:
        """Those of a tree's or a list's places, with their marks."""
        marks = dict(self.marks)
        return [
            f"{label} ({marks[at]})" if at in marks else label
            for at, label in enumerate(self.rows[0])
        ]


class MethodCall(Struct, frozen=True):
    # From 1.
    number: int
    call: str
    # Empty for a method that returns nothing, and `got` also where no result came back.
    expected: str
    got: str
    failed: bool = False

    @property
    def differs(self) -> bool:
        """Two results that are cut short may read the same."""
        return self.failed or self.expected not in (self.got, NOT_KNOWN)


class Display(Struct, frozen=True):
    # For a class, the call that makes it. A program has none.
    call: str
    # None where `method_calls` or `figures` hold them, and `got` also if nothing came back.
    expected: str | None
    got: str | None
    # What the call's text leaves unsaid, such as that the answer is an argument.
    remarks: tuple[str, ...] = ()
    figures: tuple[Figure, ...] = ()
    # A stretch of a class's calls, and how many there are in all.
    method_calls: tuple[MethodCall, ...] = ()
    call_count: int = 0

    @property
    def calls_before(self) -> int:
        return self.method_calls[0].number - 1 if self.method_calls else 0

    @property
    def calls_after(self) -> int:
        return self.call_count - self.calls_before - len(self.method_calls)
