"""What the judge, a supervisor and a child agree on."""

import marshal
import struct
from types import CodeType
from typing import Any, Literal, NamedTuple

SOLUTION_FILE = "<solution>"
SOLUTION_MODULE = "solution"
# The submitted file, among its author's modules.
MAIN = ""
# Not 0, so that a solution which merely exits is never taken to have finished.
FINISHED_STATUS = 86
MAX_REPLY_BYTES = 16 << 20
MAX_PRINT_BYTES = 8 << 20
MAX_PRINT_LINES = 1_000_000
RECURSION_LIMIT = 250_000
# The stack for C code in the WebAssembly guest, in pages of 64 KiB.
GUEST_STACK_PAGES = 1024
# A long traceback keeps this many frames from each end.
OUTER_FRAMES, INNER_FRAMES = 3, 5

# In place of an answer in a trial of an edit. No JSON text is either.
FAILED, TOO_LONG = "!", "~"
# In each message that is about an assignment's rules.
BANNED, NOT_IMPORTED = "The assignment bans", "Nothing is imported for you"

# For similarity: a hash, its line, and the line that defines its function, or 0.
FEATURE, MAX_FEATURES = struct.Struct("<IHH"), 8000

# To a spawned interpreter, besides jobs: go on from a mark; tell its stack, and end.
GO, WHERE = b"!", b"?"
LENGTH = struct.Struct("<I")
# The numbers of a RawOutcome, and the sizes of its replies and prints, which follow.
RUN_HEADER = struct.Struct("<BiddQQQII")
# What a fork server reads first: the Landlock version, and the size of the filter, which follows.
CONFINEMENT = struct.Struct("<II")

# Why a child was stopped from outside.
NOT_STOPPED, STOP_CPU, STOP_IDLE, STOP_PRINTS, STOP_REPLY, STOP_MEMORY, STOP_FAULT = range(7)
STOPS_WITH_A_STACK = (STOP_CPU, STOP_IDLE, STOP_MEMORY)


class Rules(NamedTuple):
    """An assignment's, as docs/rules.md describes them."""

    forbid: tuple[str, ...] = ()
    # Those of `allow` that are not allowed anyway, and where they are installed.
    packages: tuple[str, ...] = ()
    search_path: tuple[str, ...] = ()
    implicit_imports: bool = True

    def admits(self, module: str) -> bool:
        return module.partition(".")[0] in self.packages


class CompileJob(NamedTuple):
    source: str
    # Each has its name, its package, the number of lines before it, and its source.
    own_modules: tuple[tuple[str, str, int, str], ...]
    entry_names: tuple[str, ...]
    policy: bool
    count_steps: bool = False
    fingerprint: bool = False
    # Its top level is the answer, main block and all.
    is_program: bool = False


class Statement(NamedTuple):
    """A top-level statement in compiled code. For the flags, see `dependencies.Role`."""

    number: int
    line: int
    # Or its syntax error's message and line.
    code: CodeType | tuple[str, int]
    binds: tuple[str, ...]
    # "answer" is the file's last definition of the answer, and "definition" any other.
    kind: Literal["answer", "definition", "import", "other"]
    needed: bool
    alters: bool
    optional: bool


class LoadJob(NamedTuple):
    """Load compiled code, with no input, and tell what becomes of each statement."""

    code: bytes
    policy: bool
    entry_names: tuple[str, ...]
    # The numbers of statements that are not to run.
    left_out: tuple[int, ...]
    # The fields of a Convention.
    convention: tuple[Any, ...]


class CallJob(NamedTuple):
    """Load compiled code, and call its function on each case."""

    code: bytes
    policy: bool
    entry_names: tuple[str, ...]
    left_out: tuple[int, ...]
    convention: tuple[Any, ...]
    cases: tuple[bytes, ...]
    load_once: bool = False
    batch_seconds: float = 0.0
    sample_lines: bool = False


class AnalysisJob(NamedTuple):
    """Work for feedback. Its module is loaded on demand, so a passing solution pays nothing."""

    # In the package `analysis`. Its `perform` takes the child, and then the arguments.
    module: str
    # Only what marshal can hold, so a NamedTuple travels as a plain tuple.
    arguments: tuple[Any, ...]

    @property
    def full_name(self) -> str:
        return f"judge.sandbox.inside.analysis.{self.module}"


KINDS_OF_WORK = (CompileJob, LoadJob, CallJob, AnalysisJob)


class Job(NamedTuple):
    """One child's work, and its limits."""

    work: CompileJob | LoadJob | CallJob | AnalysisJob
    token: bytes
    kill_seconds: float
    memory_mib: int
    # Standard modules to load first, since a child can open no file.
    modules: tuple[str, ...] = ()
    # Of longer replies the judge gets only the start, and their length.
    kept_reply_bytes: int = MAX_REPLY_BYTES
    # The user and group that the child becomes, where the judge runs as root.
    user: tuple[int, int] | None = None
    # The fields of the Rules, if there are any.
    rules: tuple[Any, ...] = ()


class RawOutcome(NamedTuple):
    """What was seen of a child from outside. After STOP_FAULT, `replies` holds the cause."""

    stop: int
    exit_status: int
    cpu_seconds: float
    slept_seconds: float
    peak_kib: int
    printed_bytes: int
    replied_bytes: int
    replies: bytes
    prints: bytes


def encode_job(job: Job) -> bytes:
    data = marshal.dumps((KINDS_OF_WORK.index(type(job.work)), tuple(job.work), *job[1:]))
    return LENGTH.pack(len(data)) + data


def decode_job(data: bytes) -> Job:
    """From the bytes that follow the length."""
    kind, work, *rest = marshal.loads(data)
    return Job(KINDS_OF_WORK[kind](*work), *rest)
