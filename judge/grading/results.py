"""The records of a judged submission. They are public, and `--json` prints them as they are."""

import enum
from typing import Any, Literal

from msgspec import Struct

from judge.problem.display.records import Display

REPORT_FORMAT = 1


class Verdict(enum.StrEnum):
    ACCEPTED = "accepted"
    WRONG_ANSWER = "wrong_answer"
    TIME_LIMIT = "time_limit"
    MEMORY_LIMIT = "memory_limit"
    OUTPUT_LIMIT = "output_limit"
    RUNTIME_ERROR = "runtime_error"
    COMPILE_ERROR = "compile_error"
    FORBIDDEN = "forbidden"
    JUDGE_ERROR = "judge_error"

    @property
    def label(self) -> str:
        return self.value.replace("_", " ").capitalize()


# The verdicts that always come with a counterexample. Others do if the solution is endless.
SHRINKABLE = (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR)
TOO_COSTLY = (Verdict.TIME_LIMIT, Verdict.MEMORY_LIMIT)


class Record(Struct, frozen=True):
    pass


class Variable(Record, frozen=True):
    name: str
    # As Python would write it, and cut short.
    value: str


class Frame(Record, frozen=True):
    line: int
    function: str
    code: str
    # One of the author's own modules, or None for the submitted file.
    file: str | None = None
    # Those that the line reads, if it is the innermost of an error.
    variables: tuple[Variable, ...] = ()

    @property
    def place(self) -> str:
        return f"line {self.line}" + (f" of {self.file}" if self.file else "")


class Call(Record, frozen=True):
    """One call of the solution, in full."""

    args: dict[str, Any]
    expected: Any
    # None also when nothing came back, or nothing that JSON can hold: `got_text` then tells.
    got: Any
    got_text: str | None
    verdict: Verdict
    message: str
    prints: str
    traceback: tuple[Frame, ...]
    frames_left_out: int
    # Whether the message says no more than `expected` and `got` do.
    repeats_values: bool = False
    display: Display | None = None
    # False for a learner's own case in a kit, if they gave no answer. `expected` is then None.
    expected_known: bool = True

    @property
    def is_unchecked(self) -> bool:
        """It ran, but a kit cannot tell whether its answer is right. The message says why."""
        return self.verdict is Verdict.ACCEPTED and bool(self.message)


class Counterexample(Call, frozen=True):
    witness: str | None = None
    reduced_from: str | None = None


class CaseResult(Record, frozen=True):
    name: str
    group: str
    verdict: Verdict
    cpu_seconds: float
    peak_mib: float
    # For the failure that decides the verdict, and for the first cases of `run`.
    call: Call | None = None


class GroupResult(Record, frozen=True):
    name: str
    weight: float
    # None if the group was not reached.
    verdict: Verdict | None
    passed: int


class Diagnosis(Record, frozen=True):
    id: str
    message: str


class Endless(Record, frozen=True):
    """The solution never ends on the counterexample."""

    kind: Literal["loop", "recursion"]
    # Those that repeat, in the order of the file.
    lines: tuple[Frame, ...]
    # Whether a whole state came round again. If not, the evidence is a count of steps.
    proven: bool


class Repair(Record, frozen=True):
    """A small edit with which the submitted file passes."""

    lines: tuple[int, ...]
    message: str
    # A unified diff of the submitted text.
    patch: str


class Slip(Record, frozen=True):
    """Python that runs, but seldom does what was meant."""

    id: str
    line: int
    code: str
    message: str
    file: str | None = None

    @property
    def place(self) -> str:
        return f"line {self.line}" + (f" of {self.file}" if self.file else "")


class GrowthPoint(Record, frozen=True):
    size: int
    cpu_seconds: float
    steps: int


class HotLine(Record, frozen=True):
    line: int
    code: str
    share: float
    file: str | None = None

    @property
    def place(self) -> str:
        return f"line {self.line}" + (f" of {self.file}" if self.file else "")


class Growth(Record, frozen=True):
    exponent: float
    reference_exponent: float
    step_exponent: float
    hidden_loop: bool
    message: str
    unit: str
    points: tuple[GrowthPoint, ...]
    reference_points: tuple[GrowthPoint, ...]
    hottest_line: HotLine | None


class SandboxState(Record, frozen=True):
    layers: tuple[str, ...]
    backend: str
    kernel_features: tuple[str, ...]


class Report(Record, frozen=True, kw_only=True):
    format: int = REPORT_FORMAT
    problem: str
    function: str
    seed: int
    score: float
    verdict: Verdict
    message: str
    cases: tuple[CaseResult, ...] = ()
    groups: tuple[GroupResult, ...] = ()
    counterexample: Counterexample | None = None
    diagnosis: Diagnosis | None = None
    growth: Growth | None = None
    sandbox: SandboxState
    notes: tuple[str, ...] = ()
    seconds: float = 0.0
    repair: Repair | None = None
    slips: tuple[Slip, ...] = ()
    endless: Endless | None = None
    # In `submit`: the last counterexample and the kept cases.
    reruns: tuple[CaseResult, ...] = ()
    # The set is a kit.
    public_only: bool = False
    # How many of the cases that passed have an answer that a kit could not check.
    unchecked: int = 0

    @property
    def is_unchecked(self) -> bool:
        return self.accepted and self.unchecked > 0

    @property
    def label(self) -> str:
        """The verdict for a person, which claims no more than was checked."""
        if self.is_unchecked:
            return "Ran, but not fully checked"
        if self.accepted and self.public_only and self.groups:
            return "Accepted on the public cases"
        return self.verdict.label

    @property
    def accepted(self) -> bool:
        return self.verdict is Verdict.ACCEPTED

    @property
    def failure(self) -> CaseResult | None:
        """The first case that was not accepted."""
        return next((case for case in self.cases if case.verdict is not Verdict.ACCEPTED), None)
