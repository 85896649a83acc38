"""What a child may say. It is all untrusted: plain data, capped in size, checked as it is read."""

import re
from collections import Counter
from typing import Annotated, Literal

import msgspec

from judge.sandbox.inside.protocol import (
    FEATURE,
    MAX_FEATURES,
    SOLUTION_FILE,
    AnalysisJob,
    CompileJob,
    Job,
    LoadJob,
)

Text = Annotated[str, msgspec.Meta(max_length=4000)]
Count = Annotated[int, msgspec.Meta(ge=0, le=2**62)]
Names = Annotated[tuple[Text, ...], msgspec.Meta(max_length=300)]
Stack = tuple[tuple[int, str], ...]

DUMPED_FRAME = re.compile(rf'File "{SOLUTION_FILE}", line (\d{{1,9}}) in ([^\n]{{1,200}})\n')
MAX_DUMP_BYTES, MAX_SAMPLE_BYTES = 1 << 16, 1 << 22
MAX_DUMPED_FRAMES = 6
# Only a returned value or compiled code may be longer.
MAX_DESCRIPTION_BYTES = 1 << 20
START_OF_RETURNED = b'{"kind":"returned",'


class _Reply(msgspec.Struct, frozen=True, tag_field="kind", forbid_unknown_fields=True):
    pass


class Compiled(_Reply, frozen=True, tag="compiled"):
    # Opaque to the judge: only a child ever loads it.
    code: bytes
    modules: Names
    fingerprint: str | None
    # What the policy replaced by a refusal: the message and the line.
    refusals: tuple[tuple[Text, Count], ...]
    main_block_names: frozenset[str]
    may_keep_state: bool
    # For similarity, where a fingerprint was asked for.
    features: Annotated[bytes, msgspec.Meta(max_length=MAX_FEATURES * FEATURE.size)] = b""
    # Imports of what an assignment bans, each with its message and line.
    banned_imports: tuple[tuple[Text, Count], ...] = ()


class Unparsable(_Reply, frozen=True, tag="unparsable"):
    message: Text
    line: Count


class Refused(_Reply, frozen=True, tag="refused"):
    message: Text
    line: Count
    advice: Text = ""

    @property
    def in_full(self) -> str:
        return f"{self.message} {self.advice}".replace(" \n", "\n").strip()


class NeedsModule(_Reply, frozen=True, tag="needs_module"):
    name: Text


class NoEntry(_Reply, frozen=True, tag="no_entry"):
    found: Names


class WrongParameters(_Reply, frozen=True, tag="wrong_parameters"):
    found: Names


class Returned(_Reply, frozen=True, tag="returned"):
    # Still JSON: decoded, it could take a hundred times the room.
    value: msgspec.Raw
    # As the child tells them, so they advise and never grade.
    nanoseconds: Count
    steps: Count = 0
    # The answer is an argument, and the function returned something else.
    ignored_result: bool = False


class Oversized(_Reply, frozen=True):
    """Stands for a returned value of which only the start was kept. No child can say this."""

    start: str
    size: int


class NotPlainData(_Reply, frozen=True, tag="not_plain_data"):
    """A returned value that is not plain data."""

    description: Text
    text: Text


class Malformed(_Reply, frozen=True, tag="malformed"):
    """An answer that is wrong whatever was expected, such as a list with a cycle."""

    message: Text
    text: Text
    call_number: Count = 0


class Raised(_Reply, frozen=True, tag="raised"):
    error: Text
    message: Text
    cause: Literal[
        "memory", "exit", "input", "output", "denied", "recursion", "interpreter_limit", "other"
    ]
    frames: Annotated[tuple[tuple[Count, Text], ...], msgspec.Meta(max_length=20)]
    frames_left_out: Count
    # The global, or the module's attribute, that was not found.
    missing_name: Text = ""
    # Which of a class's calls raised it, from 1.
    call_number: Count = 0


class Reached(_Reply, frozen=True, tag="reached"):
    """While loading, a top-level statement is about to run."""

    statement: Count
    line: Count
    nanoseconds: Count
    optional: bool


class PassedOver(_Reply, frozen=True, tag="passed_over"):
    """See `protocol.Statement`."""

    line: Count
    cause: Raised | Refused | Unparsable
    binds: Names
    is_answer: bool
    alters: bool
    # It caught a refusal, and went on.
    completed: bool


class Loaded(_Reply, frozen=True, tag="loaded"):
    nanoseconds: Count
    missing_entry: NoEntry | None = None
    # The entry's line, then those of other definitions that could be the answer.
    rival_lines: Annotated[tuple[Count, ...], msgspec.Meta(max_length=4)] = ()


class Finding(_Reply, frozen=True, tag="finding"):
    """What an analysis tells. Whoever asked for it checks its form."""

    value: msgspec.Raw


CompileReply = Compiled | Unparsable | NeedsModule
LoadReply = Reached | PassedOver | Loaded | NeedsModule
CallReply = (
    Returned | NotPlainData | Malformed | Raised | Refused | NoEntry | WrongParameters | NeedsModule
)
Reply = CompileReply | LoadReply | CallReply | Finding | Oversized
_COMPILE_DECODER: msgspec.json.Decoder[Reply] = msgspec.json.Decoder(CompileReply)
_LOAD_DECODER: msgspec.json.Decoder[Reply] = msgspec.json.Decoder(LoadReply)
_CALL_DECODER: msgspec.json.Decoder[Reply] = msgspec.json.Decoder(CallReply)
_ANALYSIS_DECODER: msgspec.json.Decoder[Reply] = msgspec.json.Decoder(Finding | NeedsModule)


def decode_replies(data: bytes, job: Job) -> tuple[list[Reply], bytes]:
    """The well-formed replies at the start of `data`, and the start of whatever follows them."""
    if isinstance(job.work, CompileJob):
        decoder, at_most, longest = _COMPILE_DECODER, 1, len(data)
    elif isinstance(job.work, LoadJob):
        decoder, at_most, longest = _LOAD_DECODER, len(data), MAX_DESCRIPTION_BYTES
    elif isinstance(job.work, AnalysisJob):
        decoder, at_most, longest = _ANALYSIS_DECODER, len(data), len(data)
    else:
        decoder, at_most, longest = _CALL_DECODER, len(job.work.cases), MAX_DESCRIPTION_BYTES
    replies: list[Reply] = []
    start, view = 0, memoryview(data)
    while len(replies) < at_most and data.startswith(job.token, start):
        first, end = start + len(job.token), data.find(b"\n", start)
        if end < 0 or (end - first > longest and not data.startswith(START_OF_RETURNED, first)):
            break
        try:
            replies.append(decoder.decode(view[first:end]))
        except (msgspec.DecodeError, ValueError, RecursionError):
            break
        start = end + 1
    return replies, data[start : start + MAX_DUMP_BYTES]


def oversized(start: bytes, size: int, job: Job) -> Oversized | None:
    """From the start of a reply, if it is that of a returned value."""
    if not start.startswith(job.token + START_OF_RETURNED):
        return None
    return Oversized(start.partition(b'"value":')[2].decode(errors="ignore"), size)


def read_stack_dump(dump: bytes) -> Stack:
    """The solution's innermost frames in a fault handler's dump, outermost first."""
    found = DUMPED_FRAME.findall(dump.decode(errors="replace"))
    return tuple((int(line), name) for line, name in reversed(found[:MAX_DUMPED_FRAMES]))


def read_line_samples(dumps: bytes) -> Counter[int]:
    """How often each of the solution's lines was the innermost in a series of dumps."""
    stacks = dumps[:MAX_SAMPLE_BYTES].decode(errors="replace").split("most recent call first")
    return Counter(int(frame[1]) for stack in stacks if (frame := DUMPED_FRAME.search(stack)))
