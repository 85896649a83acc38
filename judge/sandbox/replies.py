"""What a child may say. It is all untrusted: plain data, capped in size, checked as it is read."""

import re
from collections import Counter
from typing import Annotated, Any, Literal

import msgspec

from judge.sandbox.inside.protocol import SOLUTION_FILE

Text = Annotated[str, msgspec.Meta(max_length=4000)]
Count = Annotated[int, msgspec.Meta(ge=0, le=2**62)]
Names = Annotated[tuple[Text, ...], msgspec.Meta(max_length=300)]
Stack = tuple[tuple[int, str], ...]

DUMPED_FRAME = re.compile(rf'File "{SOLUTION_FILE}", line (\d{{1,9}}) in ([^\n]{{1,200}})\n')
MAX_DUMP_BYTES, MAX_SAMPLE_BYTES = 1 << 16, 1 << 22
MAX_DUMPED_FRAMES = 6


class _Reply(msgspec.Struct, frozen=True, tag_field="kind", forbid_unknown_fields=True):
    pass


class Compiled(_Reply, frozen=True, tag="compiled"):
    # Opaque to the judge: only a child ever loads it.
    code: bytes
    modules: Names
    outline: str | None = None


class Unparsable(_Reply, frozen=True, tag="unparsable"):
    message: Text
    line: Count


class Refused(_Reply, frozen=True, tag="refused"):
    message: Text
    line: Count


class NeedsModule(_Reply, frozen=True, tag="needs_module"):
    name: Text


class NoEntry(_Reply, frozen=True, tag="no_entry"):
    found: Names


class WrongParameters(_Reply, frozen=True, tag="wrong_parameters"):
    found: Names


class Returned(_Reply, frozen=True, tag="returned"):
    value: Any
    # As the child tells them, so they advise and never grade.
    nanoseconds: Count
    steps: Count = 0


class Foreign(_Reply, frozen=True, tag="foreign"):
    """A returned value that is not plain data."""

    description: Text
    text: Text


class Raised(_Reply, frozen=True, tag="raised"):
    error: Text
    message: Text
    cause: Literal["memory", "exit", "input", "denied", "recursion", "interpreter_limit", "other"]
    frames: Annotated[tuple[tuple[Count, Text], ...], msgspec.Meta(max_length=20)]
    frames_left_out: Count


Reply = (
    Compiled
    | Unparsable
    | Refused
    | NeedsModule
    | NoEntry
    | WrongParameters
    | Returned
    | Foreign
    | Raised
)
_DECODER: msgspec.json.Decoder[Reply] = msgspec.json.Decoder(Reply)


def decode_replies(data: bytes, token: bytes, at_most: int) -> tuple[list[Reply], bytes]:
    """The well-formed replies at the start of `data`, and whatever follows them."""
    replies: list[Reply] = []
    start = 0
    while len(replies) < at_most and data.startswith(token, start):
        end = data.find(b"\n", start)
        if end < 0:
            break
        try:
            replies.append(_DECODER.decode(data[start + len(token) : end]))
        except (msgspec.DecodeError, ValueError, RecursionError):
            break
        start = end + 1
    return replies, data[start:]


def read_stack_dump(dump: bytes) -> Stack:
    """The solution's innermost frames in a fault handler's dump, outermost first."""
    found = DUMPED_FRAME.findall(dump[:MAX_DUMP_BYTES].decode(errors="replace"))
    return tuple((int(line), name) for line, name in reversed(found[:MAX_DUMPED_FRAMES]))


def read_line_samples(dumps: bytes) -> Counter[int]:
    """How often each of the solution's lines was the innermost in a series of dumps."""
    stacks = dumps[:MAX_SAMPLE_BYTES].decode(errors="replace").split("most recent call first")
    return Counter(int(frame[1]) for stack in stacks if (frame := DUMPED_FRAME.search(stack)))
