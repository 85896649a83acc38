"""The records of a graded class. They are public, and `results.json` holds them as they are."""

from typing import Any, Literal

from msgspec import UNSET, UnsetType, field

from judge.grading.results import Diagnosis, Endless, Frame, Record, Repair, Slip, Verdict
from judge.problem.display.records import Display

FeedbackLevel = Literal["line", "full", "verdicts", "score"]
Fate = Literal["graded", "superseded", "debris", "needs_a_look"]
Late = Literal["yes", "no", "unknown"]
FailureKind = Literal[
    "mistake",
    "never_ran",
    "slip",
    "answers",
    "repair",
    "endless",
    "error",
    "cases",
    "first_failures",
    "blanket",
    "other",
]


class ShownCall(Record, frozen=True):
    """A failing call, cut to a size that can be kept for every student."""

    group: str
    call: str
    # None if they are large.
    args: dict[str, Any] | None
    expected: str
    got: str | None
    witness: str | None
    verdict: Verdict
    message: str
    prints: str
    traceback: tuple[Frame, ...]
    # None in the results of a release that had none.
    display: Display | None = None
    # Where a counterexample's arguments are large, their key in the results' `inputs`.
    input: str | None = None


class QuotedLine(Record, frozen=True):
    line: int
    code: str

    @property
    def place(self) -> str:
        return f"line {self.line}"


class Feedback(Record, frozen=True):
    """All that a student may be told. None of it comes from running a hidden case."""

    message: str | None = None
    counterexample: ShownCall | None = None
    diagnosis: Diagnosis | None = None
    growth: str | None = None
    # What was passed over while loading, and the like.
    notes: tuple[str, ...] = ()
    # The power of the input's size with which its time grows.
    exponent: float | None = None
    slips: tuple[Slip, ...] = ()
    endless: Endless | None = None
    # Those of a repair, as the student wrote them.
    lines: tuple[QuotedLine, ...] = ()

    @property
    def where_to_look(self) -> str:
        """A repair is tried on public cases alone, so this promises no more."""
        *earlier, last = (str(each.line) for each in self.lines)
        place = f"lines {', '.join(earlier)} and {last}" if earlier else f"line {last}"
        return f"Look at {place}. A small change there, or close by, passes every public case."


class Behaviour(Record, frozen=True, kw_only=True):
    """How a solution does on the small public cases."""

    tried: int
    failed: int
    # Equal for solutions that fail the same cases; and for those that also fail them the same way.
    cases: str
    answers: str
    # It gives much the same whatever the input, which tells little about the cause.
    is_blanket: bool
    # What every wrong answer is out by, if they are numbers.
    offset: int | None


class CasesCounted(Record, frozen=True):
    """For partial credit in a group that failed."""

    cases: int
    passed: int
    passed_by_constant: int

    @property
    def share(self) -> float:
        free = self.passed_by_constant
        return (self.passed - free) / (self.cases - free) if self.passed > free else 0.0


class GroupMark(Record, frozen=True):
    name: str
    weight: float
    verdict: Verdict | None
    counted: CasesCounted | None = None

    @property
    def share(self) -> float:
        """Of its weight."""
        return self.counted.share if self.counted else float(self.verdict is Verdict.ACCEPTED)

    @property
    def credit(self) -> str:
        """Its partial credit, in counts that show no case."""
        if not (counted := self.counted):
            return ""
        passed = f"Passed {counted.passed} of {counted.cases} case{'s' * (counted.cases > 1)}."
        if not counted.passed:
            return passed
        free = counted.passed_by_constant
        earned = f"{counted.passed - free}/{counted.cases - free}" if self.share else "none"
        why = f"A fixed answer passes {free}, so this" if free else "This"
        return f"{passed} {why} earns {earned} of the group's points."


class Machine(Record, frozen=True):
    judge: str
    python: str
    layers: tuple[str, ...]
    time_scale: float | None
    backend: str | None = None


class Judged(Record, frozen=True, kw_only=True):
    """What the judge found for one source and one problem."""

    verdict: Verdict
    score: float = 0.0
    groups: tuple[GroupMark, ...] = ()
    feedback: Feedback = Feedback()
    # With partial credit: it gave one answer to every input, and so earns nothing.
    is_constant: bool = False
    # The rest is for the instructor alone.
    message: str
    failures: tuple[ShownCall, ...] = ()
    hit_interpreter_limit: bool = False
    over_total_limit: bool = False
    # A limit of the WebAssembly guest that may be why it failed.
    guest_limit: str | None = None
    # Equal for sources that differ only in names, comments and layout.
    outline: str | None = None
    # For similarity. They are stored, and left out of the results.
    features: bytes | UnsetType = UNSET
    solution_seconds: float = 0.0
    machine: Machine | None = None
    failed_to_load: bool = False
    behaviour: Behaviour | None = None
    # Only at the level `line`. It passes the public cases, and was tried on no hidden one.
    repair: Repair | None = None
    repair_sought: bool = False
    diagnosis_refuted: bool = False


class HandMark(Record, frozen=True, kw_only=True):
    """The instructor's part in one student's points for one problem."""

    # Both are before any late penalty, and None where they do not count.
    automatic: float | None = None
    points: float | None = None
    set_aside: float = 0.0
    comment: str = ""


class Work(Record, frozen=True, kw_only=True):
    """One student's result for one problem."""

    problem: str
    # None where a person must decide.
    points: float | None
    out_of: float
    file: str | None = None
    source: str | None = None
    judged: Judged | None = None
    late: Late = "unknown"
    penalty_percent: float = 0.0
    # Those that the student sees too, and those that only the instructor does.
    remarks: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()
    # The student's other files that were graded with it, from name to source.
    modules: dict[str, str] = field(default_factory=dict)
    # Why it never ran, if it did not compile, was refused or failed to load.
    review: str | None = None
    # None if no points are set aside, and no mark is given.
    by_hand: HandMark | None = None


class StudentResult(Record, frozen=True, kw_only=True):
    student: str
    name: str
    total: float | None
    late: Late
    missing: bool
    work: tuple[Work, ...]
    notes: tuple[str, ...]
    feedback_file: str
    email: str = ""


class FileFate(Record, frozen=True):
    path: str
    fate: Fate
    student: str | None = None
    reason: str = ""


class GradedProblem(Record, frozen=True):
    id: str
    title: str
    points: float


class CommonFailure(Record, frozen=True):
    """Students whose code fails alike. Those of the kind `other` are like nobody."""

    problem: str
    kind: FailureKind
    title: str
    students: tuple[str, ...]
    example: str


class SimilarPair(Record, frozen=True):
    problem: str
    # The second may be of an earlier term, as `<term>/<student>`.
    students: tuple[str, str]
    score: float


class ComparedLine(Record, frozen=True):
    number: int
    code: str
    # The line that it matches on the other side: that file's `offset` plus its `number`.
    partner: int | None = None
    # Its place in the comparison's `functions`. None if it shares only common or starter code.
    match: int | None = None


class ComparedFile(Record, frozen=True):
    name: str
    # The number of lines in the side's files before it.
    offset: int
    lines: tuple[ComparedLine, ...]


class ComparedSide(Record, frozen=True):
    student: str
    # None for the class that was graded.
    term: str | None
    files: tuple[ComparedFile, ...]
    is_whole: bool


class Comparison(Record, frozen=True):
    """A similar pair, side by side."""

    pair: SimilarPair
    sides: tuple[ComparedSide, ComparedSide]
    # The names of those that match, on each side.
    functions: tuple[tuple[str, str], ...]


class ClassResults(Record, frozen=True, kw_only=True):
    format: int = 1
    title: str
    layout: str
    seed: int
    feedback: FeedbackLevel
    problems: tuple[GradedProblem, ...]
    students: tuple[StudentResult, ...]
    files: tuple[FileFate, ...]
    warnings: tuple[str, ...]
    # Different pairs of source and problem: judged in this run, and kept from earlier ones.
    judged_now: int
    reused: int
    common_failures: tuple[CommonFailure, ...] = ()
    # The large inputs that students are shown, as JSON text. Many share one.
    inputs: dict[str, str] = field(default_factory=dict)
    # Most alike first, and the first of them side by side.
    similar: tuple[SimilarPair, ...] = ()
    comparisons: tuple[Comparison, ...] = ()

    @property
    def out_of(self) -> float:
        return sum(problem.points for problem in self.problems)

    @property
    def backends(self) -> list[str]:
        found = (work.judged for student in self.students for work in student.work)
        machines = (each.machine for each in found if each)
        return sorted({each.backend for each in machines if each and each.backend})

    @property
    def has_judge_errors(self) -> bool:
        found = (work.judged for student in self.students for work in student.work)
        return any(each and each.verdict is Verdict.JUDGE_ERROR for each in found)
