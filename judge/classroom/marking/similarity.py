"""Flags files that equal a model answer, or each other, but for names, comments and layout."""

from collections import defaultdict
from collections.abc import Mapping

from judge.classroom.records import Judged
from judge.engine import Engine
from judge.problem.problem_set import Problem
from judge.problem.starter import starter_source
from judge.sandbox.program import Program
from judge.sandbox.slots import Slots
from judge.submission.reading import Submission, read_submission

MAX_NAMED = 5


def known_fingerprints(engine: Engine, problem: Problem) -> dict[str, str]:
    """For each source that ships with the problem, from its fingerprint to what it is."""
    files = {"the model answer": problem.folder / "solution.py"}
    files |= {
        f"accepted/{path.name}": path for path in sorted(problem.folder.glob("accepted/*.py"))
    }
    sources = [(name, read_submission(path)) for name, path in files.items() if path.is_file()]
    starters = {starter_source(problem.spec, as_class) for as_class in (False, True)}
    sources += (("the starter file", Submission("starter", each)) for each in starters)
    known: dict[str, str] = {}
    with engine.context(problem) as context, Slots(engine.sandbox) as slots:
        for name, source in sources:
            with slots.borrow() as slot:
                program = context.program(slot, source, policy=True, fingerprint=True)
            if isinstance(program, Program) and program.fingerprint:
                known.setdefault(program.fingerprint, name)
    return known


def similarity_flags(judged: Mapping[str, Judged], known: Mapping[str, str]) -> dict[str, str]:
    """For one problem, from student to flag."""
    alike: dict[str, list[str]] = defaultdict(list)
    for student, each in sorted(judged.items()):
        if each.outline:
            alike[each.outline].append(student)
    flags = {}
    for fingerprint, students in alike.items():
        for student in students:
            if fingerprint in known:
                flags[student] = f"same code as {known[fingerprint]}"
            elif len(students) > 1:
                flags[student] = f"same code as {_others(students, student)}"
    return flags


def _others(students: list[str], student: str) -> str:
    named = [each for each in students[: MAX_NAMED + 1] if each != student][:MAX_NAMED]
    more = len(students) - 1 - len(named)
    return ", ".join(named) + f" and {more:,} more" * (more > 0)
