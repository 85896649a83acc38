"""The form of a recording. `msgspec.to_builtins` makes it the JSON that the player takes.

Steps come from a child, so they are untrusted: a reference may lead nowhere, or round in a circle.
"""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

Count = Annotated[int, Meta(ge=0, lt=2**53)]
Depth = Annotated[int, Meta(ge=0, le=1000)]
Integer = Annotated[int, Meta(gt=-(2**53), lt=2**53)]
# `stopped` is from outside, at a limit. `too_long` and `too_deep` are the recorder's own cuts.
Ending = Literal["finished", "failed", "stopped", "too_long", "too_deep"]


class _Plain(Struct, frozen=True, omit_defaults=True):
    pass


class Atom(_Plain, frozen=True):
    """A value that JSON has no exact form for. It is one of three things."""

    # The number of an object.
    ref: Count = 0
    # As Python writes it, such as `True`, `inf` or `<generator>`.
    literal: str = ""
    # The start of a long string.
    start: str = ""
    length: Count = 0


class Compound(Atom, frozen=True):
    # Or it is a short tuple, which needs no number since it cannot change.
    parts: list[Integer | str | Atom | None] | None = None


Value = Integer | str | Compound | None


class Object(Struct, frozen=True):
    kind: Literal["list", "tuple", "deque", "set", "dict", "object"]
    type: str
    # More than there are items, if it was cut.
    length: Count
    items: list[Value]
    # A dict's, or the names of an object's attributes.
    keys: list[Value]


class Frame(Struct, frozen=True):
    # The same for as long as the call lasts.
    number: Count
    function: str
    # The function's first line, or 0 for a program's top level.
    scope: Count
    called_from: Count
    parameters: list[str]
    # Those of its variables that belong to an enclosing function.
    enclosed: list[str]
    variables: dict[str, Value]


class Step(_Plain, frozen=True, tag_field="part", tag="step"):
    """The state just before a line runs, or as a call starts or ends. It holds only changes."""

    event: Literal["call", "line", "return", "yield", "raise", "end"]
    # Numbered on from the submitted file through each of the author's modules.
    line: Count
    depth: Annotated[int, Meta(ge=1, le=1000)]
    # By their place on the stack, from the outermost.
    frames: dict[Depth, Frame] = {}
    globals: dict[str, Value] | None = None
    objects: dict[Count, Object] = {}
    value: Value | UnsetType = UNSET
    error: str = ""
    printed: str = ""
    # Which of a class's calls is under way, from 1.
    call_number: Count = 0
    # A value or a print was too large to keep whole.
    is_abridged: bool = False


class Pointer(Struct, frozen=True):
    """A variable that the code uses as an index. Either name may be dotted, as `self.heap` is."""

    variable: str
    container: str
    axis: Literal[0, 1]
    # -1 where the code only ever asks for `text[i - 1]`.
    offset: Integer


class Lookup(Struct, frozen=True):
    """An item that a line names. Each index is a sum of signed variables and numbers."""

    container: str
    indexes: list[list[tuple[Literal[-1, 1], str | Integer]]]
    is_written: bool


class Indexing(Struct, frozen=True, tag_field="part", tag="indexing"):
    # By a frame's scope, and by line.
    pointers: dict[Count, list[Pointer]] = {}
    lookups: dict[Count, list[Lookup]] = {}


class End(Struct, frozen=True, tag_field="part", tag="end"):
    ending: Ending
    # The result, if it is a string, for the second half of a round trip.
    text: str | None = None


class Run(Struct, frozen=True):
    steps: list[Step]
    ending: Ending
    indexing: Indexing = Indexing()


# A variable's name, then an index, a key or an attribute for each level below it.
Path = tuple[tuple[Literal["name", "item", "attribute"], Value], ...]


class Departure(_Plain, frozen=True):
    """The first step at which a run differs from that of the repaired code."""

    step: int
    # `unset` and `missing` are a variable that only the repaired run has, or only this one.
    kind: Literal["value", "unset", "missing", "shared", "separate", "result", "output", "flow"]
    path: Path = ()
    # For `shared` and `separate`: what is the same object in just one of the runs.
    other_path: Path = ()
    own: Value = None
    repaired: Value = None
    # Those that `repaired` refers to.
    repaired_objects: dict[int, Object] = {}
    # For `flow`: what the repaired run does instead. The line is 0 if this file does not have it.
    repaired_event: str = ""
    repaired_line: int = 0


class SourceFile(Struct, frozen=True):
    name: str
    # The number of lines before it.
    offset: int
    text: str


class Recording(Struct, frozen=True, kw_only=True):
    format: int = 1
    files: list[SourceFile]
    run: Run
    # The first of a class's calls to go wrong, from 1.
    failed_call: int = 0
    repaired_lines: tuple[int, ...] = ()
    # None without a repair, or if the two runs agree for as long as they were recorded.
    departure: Departure | None = None
