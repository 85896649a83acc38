"""From what the judge found, and the assignment's terms, to each student's points."""

import re
import textwrap
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from decimal import ROUND_HALF_UP, Decimal

from msgspec.structs import replace

from judge.classroom.intake.assignment import Assignment, Override
from judge.classroom.intake.choice import stand_in_remark
from judge.classroom.intake.enrolment import holder_of
from judge.classroom.intake.handins import HandIn
from judge.classroom.intake.identity import Directory, listed
from judge.classroom.intake.roster import Member
from judge.classroom.marking.doubts import file_warnings, lateness_warnings
from judge.classroom.marking.lateness import lateness_of_work
from judge.classroom.records import Judged, Late, StudentResult, Work
from judge.grading.results import Verdict
from judge.storage.cache import digest

# By problem, then by student.
Findings = Mapping[str, Mapping[str, Judged]]
Flags = Mapping[str, Mapping[str, str]]
WINDOWS_DEVICES = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")
MAX_NOTED_FILES, MAX_CAUSE = 3, 160
SEVERAL_FIT = (
    "several files fit, so none was graded; "
    "the instructor can choose one, with `file` under the assignment's `overrides`"
)
CONSTANT = "it gives the same answer whatever the input, which earns nothing"


class Marking:
    def __init__(self, assignment: Assignment, handins: list[HandIn], roster: list[Member]) -> None:
        self._assignment = assignment
        self._handins = {each.student: each for each in handins}
        self._with_work = Directory(self._handins)
        self.warnings: list[str] = []
        self._members = self._enrol(roster)
        self._students = sorted({*self._handins, *self._members}, key=_natural_order)
        self._directory = Directory(self._students)
        self._by_roster_id = {each.id: student for student, each in self._members.items()}
        # If the roster's ids are of another kind, everybody on it only seems to be missing.
        self._roster_fits = any(student in self._handins for student in self._members)
        self._extensions = {
            self._student(written, "extension"): due
            for written, due in assignment.extensions.items()
        }
        self._overrides = {
            (self._student(each.student, "override"), each.problem): each
            for each in assignment.overrides
        }
        self._lateness = {
            (student, problem): lateness_of_work(
                assignment,
                handin,
                problem,
                self._members.get(student),
                self._extensions.get(student),
            )
            for student, handin in self._handins.items()
            for problem in handin.chosen
        }
        self.warnings += [*self._roster_warnings(), *self._override_warnings()]
        self.warnings += file_warnings(assignment, self._handins, self._overrides)
        unextended = {
            key: each for key, each in self._members.items() if key not in self._extensions
        }
        self.warnings += lateness_warnings(assignment, self._lateness.values(), unextended)

    @property
    def names(self) -> dict[str, str]:
        """Every student's, in order."""
        return {student: self._name(student) for student in self._students}

    @property
    def overridden(self) -> set[tuple[str, str]]:
        """The students and problems whose points are final."""
        final = (key for key, each in self._overrides.items() if each.points is not None)
        return {(student, problem) for student, problem in final if student}

    def find(self, written: str) -> str | None:
        """The student who has this key, or this id on the roster."""
        student = self._by_roster_id.get(written) or self._directory.find(written)
        # As intake found them: missing students' ids may hide the prefix that folders share.
        return student or self._with_work.find(written) or holder_of(written, self._members)

    def results(self, findings: Findings, flags: Flags) -> list[StudentResult]:
        pages = _page_names(self._students)
        return [self._result(each, findings, flags, pages[each]) for each in self._students]

    def _enrol(self, roster: list[Member]) -> dict[str, Member]:
        found = self._with_work.find_all(member.id for member in roster)
        return {found.get(member.id, member.id): member for member in roster}

    def _roster_warnings(self) -> Iterator[str]:
        strangers = [each for each in self._students if each not in self._members]
        # Intake has warned of those who may have work.
        listed_alone = (key for key, each in self._members.items() if not each.may_have_work)
        missing = sorted({*listed_alone} - {*self._handins}, key=_natural_order)
        if missing and not self._roster_fits:
            yield (
                f"No id on the roster belongs to any work, so its students' grades are blank. "
                f"It has ids like {missing[0]}, and needs them like {listed(strangers[:1])}."
            )
        elif missing and strangers:
            yield (
                f"Work from {listed(strangers)} is under no id on the roster. "
                "Check that it is not from a student who counts as missing."
            )

    def _override_warnings(self) -> Iterator[str]:
        for each in self._assignment.overrides:
            if (each.points or 0) > (out_of := self._assignment.points[each.problem]):
                yield (
                    f"The override for {each.student} gives {each.points:g} points for "
                    f"{each.problem}, which is out of {out_of:g}."
                )

    def _student(self, written: str, what: str) -> str | None:
        if (student := self.find(written)) is None:
            self.warnings.append(
                f"The {what} for {written} was not used: there is no such student."
            )
        return student

    def _name(self, student: str) -> str:
        handin, member = self._handins.get(student), self._members.get(student)
        return (member.name if member else "") or (handin.name if handin else "")

    def _is_missing(self, student: str) -> bool:
        """Of one with no work: whether it is sure that none is theirs."""
        return self._roster_fits and not self._members[student].may_have_work

    def _result(self, student: str, findings: Findings, flags: Flags, page: str) -> StudentResult:
        handin, member = self._handins.get(student), self._members.get(student)
        work = []
        for problem in self._assignment.problems:
            marked = self._work(student, problem, findings[problem].get(student))
            if flag := flags[problem].get(student):
                marked = replace(marked, flags=(*marked.flags, flag))
            work.append(_overridden(marked, self._overrides.get((student, problem))))
        return StudentResult(
            student=student,
            name=self._name(student),
            email=member.email if member else "",
            total=total_of(work),
            late=_overall([each.late for each in work if each.file]),
            missing=handin is None,
            work=tuple(work),
            notes=self._notes(student, work),
            feedback_file=f"feedback/{page}.html",
        )

    def _work(self, student: str, problem: str, judged: Judged | None) -> Work:
        handin, out_of = self._handins.get(student), self._assignment.points[problem]
        blank = Work(problem=problem, points=None, out_of=out_of)
        if handin and problem in handin.ambiguous:
            return replace(blank, remarks=(SEVERAL_FIT,))
        override = self._overrides.get((student, problem))
        if override and override.file and judged is None:
            return replace(blank, remarks=("the file that the instructor chose was not found",))
        if handin is None or judged is None:
            if handin.to_look_at if handin else not self._is_missing(student):
                return replace(blank, remarks=("no file was recognised",))
            return replace(blank, points=0.0, remarks=("nothing handed in",))
        chosen, lateness = handin.chosen[problem], self._lateness[student, problem]
        if override and override.file:
            which: str | None = _by_instructor(f"{chosen.owner.own_path} chosen", override)
        else:
            which = stand_in_remark(chosen, self._assignment.files.get(problem))
        later = handin.passed_over.get(problem, [])
        failed = judged.verdict is Verdict.JUDGE_ERROR
        earned = automatic_points(judged, out_of - self._assignment.by_hand[problem])
        points = earned * (1 - lateness.penalty_percent / 100)
        review = _sandbox_limit(judged) or _why_it_never_ran(judged)
        flags = {
            f"for review: {review}": bool(review),
            "judge error, so not graded": failed,
            "hit the interpreter's own recursion limit: take a look": judged.hit_interpreter_limit,
            "ran out of its total time, so some cases were not run": judged.over_total_limit,
            f"a later file with another name was not graded: {listed(later)}": bool(later),
        }
        return replace(
            blank,
            points=None if failed else rounded(points),
            file=chosen.path,
            source=chosen.submission.source,
            modules={each.file: each.source for each in chosen.submission.modules},
            review=review,
            judged=judged,
            late=lateness.late,
            penalty_percent=lateness.penalty_percent,
            remarks=tuple(filter(None, [which, CONSTANT * judged.is_constant, lateness.remark])),
            flags=tuple(flag for flag, applies in flags.items() if applies),
        )

    def _notes(self, student: str, work: list[Work]) -> tuple[str, ...]:
        handin = self._handins.get(student)
        notes = ["missing"] if handin is None else []
        notes += ["not on the roster"] if self._members and student not in self._members else []
        for each in work:
            is_overridden = (student, each.problem) in self._overrides
            only_missing = handin is None and self._is_missing(student) and not is_overridden
            said = [] if only_missing else [*each.remarks, *each.flags]
            notes += [f"{each.problem}: {remark}" for remark in said]
        if looks := [each.path.rpartition("/")[2] for each in handin.to_look_at] if handin else []:
            more = f" and {len(looks) - MAX_NOTED_FILES} more" * (len(looks) > MAX_NOTED_FILES)
            notes.append(f"needs a look: {', '.join(looks[:MAX_NOTED_FILES])}{more}")
        return tuple(notes)


def _sandbox_limit(judged: Judged) -> str | None:
    return judged.guest_limit and f"may be right (in WebAssembly, {judged.guest_limit})"


def _why_it_never_ran(judged: Judged) -> str | None:
    kinds = {Verdict.COMPILE_ERROR: "did not compile", Verdict.FORBIDDEN: "was refused"}
    kind = kinds.get(judged.verdict, "failed to load" if judged.failed_to_load else None)
    cause = textwrap.shorten(judged.message.partition("\n")[0], MAX_CAUSE, placeholder="…")
    return kind and f"{kind} ({cause.rstrip('.')})"


def automatic_points(judged: Judged, out_of: float) -> float:
    """Partial credit is never rounded up to the whole."""
    if any(each.counted and each.share for each in judged.groups):
        return max(0, min(out_of * judged.score, out_of - 0.01))
    return out_of * judged.score


def total_of(work: list[Work]) -> float | None:
    points = [each.points for each in work if each.points is not None]
    return rounded(sum(points)) if len(points) == len(work) else None


def rounded(points: float) -> float:
    """To hundredths, with halves in the student's favour."""
    return float(Decimal(f"{points:.8f}").quantize(Decimal("0.01"), ROUND_HALF_UP))


def points_text(points: float | None) -> str:
    return "" if points is None else f"{points:.2f}".rstrip("0").rstrip(".")


def _overridden(work: Work, override: Override | None) -> Work:
    if override is None or override.points is None:
        return work
    remark = _by_instructor("points set", override)
    return replace(work, points=override.points, penalty_percent=0.0, remarks=(remark,))


def _by_instructor(what: str, override: Override) -> str:
    return f"{what} by the instructor" + f" ({override.reason})" * bool(override.reason)


def _overall(lates: list[Late]) -> Late:
    if "yes" in lates:
        return "yes"
    return "no" if lates and "unknown" not in lates else "unknown"


def _natural_order(student: str) -> tuple[list[str], str]:
    parts = re.split(r"(\d+)", student.casefold())
    return [part.zfill(20) if part.isdigit() else part for part in parts], student


def _page_names(students: list[str]) -> dict[str, str]:
    """Safe as file names on any system, and distinct even where case is ignored."""
    folded = Counter(unicodedata.normalize("NFKC", each).casefold() for each in students)

    def name(student: str) -> str:
        safe = re.sub(r"^[.\- ]|[^\w.@\- ]|[. ]$", "_", student[:50])
        clashes = folded[unicodedata.normalize("NFKC", student).casefold()] > 1
        if safe == student and not clashes and not WINDOWS_DEVICES.fullmatch(safe):
            return safe
        return f"{safe.replace('.', '_')}~{digest(student)[:8]}"

    return {student: name(student) for student in students}
