"""Grades a class, from its download to its results."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import UNSET
from msgspec.structs import replace

from judge.classroom.intake.assignment import Assignment
from judge.classroom.intake.download import Intake
from judge.classroom.intake.earlier_terms import Term
from judge.classroom.intake.identity import listed
from judge.classroom.intake.roster import Member
from judge.classroom.marking.class_run import ClassRun, JudgeAll
from judge.classroom.marking.common_failures import common_failures
from judge.classroom.marking.hand_marks import HandMarks
from judge.classroom.marking.hand_points import HandPoints
from judge.classroom.marking.points import Findings, Marking
from judge.classroom.marking.similarity.of_class import Similarity
from judge.classroom.marking.store import Store
from judge.classroom.records import (
    ClassResults,
    CommonFailure,
    GradedProblem,
    Judged,
    StudentResult,
)
from judge.engine import Engine
from judge.grading.events import Progress
from judge.grading.guest_limits import third_party
from judge.grading.problem_context import BANS_WITHOUT_POLICY
from judge.grading.results import Verdict
from judge.problem.problem_set import bundled_root

BUNDLED_WARNING = (
    "The bundled problems ship with their model answers, so any student can read them. "
    "A copy is flagged, unless it is short or rewritten."
)


def grade_class(
    engine: Engine,
    assignment: Assignment,
    intake: Intake,
    roster: list[Member],
    marks: HandMarks,
    store: Store,
    judge_all: JudgeAll,
    backends: Sequence[str],
    policy: bool,
    progress: Progress,
    earlier: Sequence[Term] = (),
) -> ClassResults:
    marking = Marking(assignment, intake.handins, roster)
    handins = {each.student: each for each in intake.handins}
    given = marks.for_class(marking.names, marking.find, handins)
    by_hand = HandPoints(given, assignment.by_hand, marking.overridden)
    class_run = ClassRun(assignment, store, policy, backends)
    findings = class_run.run(intake.handins, judge_all, progress)
    similarity = Similarity(engine, assignment, intake.handins, earlier)
    for problem, judged in findings.items():
        progress(f"Comparing the solutions to {problem}")
        similarity.compare(problem, judged)
    students = marking.results(_without_features(findings), similarity.flags)
    students = [by_hand.added_to(each) for each in students]
    files = [*intake.unowned, *(fate for handin in intake.handins for fate in handin.fates)]
    warnings = _warnings(findings, intake, class_run.searches_failed)
    return ClassResults(
        title=assignment.title
        or ", ".join(each.spec.title for each in assignment.problems.values()),
        layout=intake.layout,
        seed=store.seed,
        feedback=assignment.feedback,
        problems=tuple(
            GradedProblem(name, problem.spec.title, assignment.points[name])
            for name, problem in assignment.problems.items()
        ),
        students=tuple(students),
        files=tuple(sorted(files, key=lambda each: each.path)),
        warnings=(
            *warnings,
            *marking.warnings,
            *marks.warnings,
            *by_hand.warnings,
            *similarity.warnings,
            *ban_warnings(assignment, policy),
            *(wasm_warnings(assignment) if engine.sandbox.is_wasm else ()),
            *answer_warnings(assignment),
        ),
        judged_now=class_run.judged_now,
        reused=class_run.reused,
        common_failures=_common_failures(students),
        inputs=dict(sorted(class_run.large_inputs.items())),
        similar=similarity.pairs(),
        comparisons=tuple(similarity.comparisons()),
    )


def ban_warnings(assignment: Assignment, policy: bool) -> list[str]:
    has_bans = any(each.spec.forbid for each in assignment.problems.values())
    return [BANS_WITHOUT_POLICY] * (has_bans and not policy)


def wasm_warnings(assignment: Assignment) -> list[str]:
    allowed = {name for each in assignment.problems.values() for name in each.spec.allow}
    if packages := third_party(allowed):
        return [
            f"WebAssembly, which judges where the kernel layer is missing, has no "
            f"{listed(packages)}. A student who uses that and fails there is flagged for review."
        ]
    return []


def answer_warnings(assignment: Assignment) -> list[str]:
    return [BUNDLED_WARNING] if assignment.problem_set.root.resolve() == bundled_root() else []


def _common_failures(students: list[StudentResult]) -> tuple[CommonFailure, ...]:
    judged: dict[str, dict[str, Judged]] = defaultdict(dict)
    for student in students:
        for work in student.work:
            if work.judged:
                judged[work.problem][student.student] = work.judged
    found = [each for problem in judged for each in common_failures(problem, judged[problem])]
    # Those that name no cause come last.
    rank = {"blanket": 1, "other": 2}
    return tuple(sorted(found, key=lambda each: (rank.get(each.kind, 0), -len(each.students))))


def _without_features(findings: Findings) -> Findings:
    return {
        problem: {student: replace(each, features=UNSET) for student, each in judged.items()}
        for problem, judged in findings.items()
    }


def _warnings(findings: Findings, intake: Intake, searches_failed: int) -> list[str]:
    everything = [judged for by_student in findings.values() for judged in by_student.values()]
    faults = [each.message for each in everything if each.verdict is Verdict.JUDGE_ERROR]
    warnings = [*intake.warnings]
    if faults:
        warnings.append(
            f"The judge failed on {len(faults):,} of the files, whose grades are blank. "
            f"Run again once this is put right: {faults[0]}"
        )
    if searches_failed:
        warnings.append(
            f"The search for a repair failed on {searches_failed:,} of the files, which are shown "
            "no line. Their grades stand. Run again to try those."
        )
    layers = {each.machine.layers for each in everything if each.machine}
    if any("kernel" not in each and "wasm" not in each for each in layers):
        warnings.append("Some files were judged without the sandbox's kernel layer.")
    if len({"wasm" in each for each in layers}) > 1:
        warnings.append(
            "Only some files were judged in WebAssembly, which counts time differently. "
            "To treat all alike, set JUDGE_BACKEND=wasm on every worker and use a new --out."
        )
    if unowned := [each.path for each in intake.unowned if each.fate == "needs_a_look"]:
        warnings.append(
            f"These files belong to no student, and were not graded: {listed(unowned)}."
        )
    return warnings
