"""Flags files that equal a model answer, or each other, but for names, comments and layout."""

from collections import defaultdict
from collections.abc import Mapping

from judge.classroom.records import Judged
from judge.grading.compiled_submission import CompiledSubmission
from judge.grading.problem_context import ProblemContext
from judge.problem.problem_set import Problem
from judge.problem.starter import starter_source
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.slots import Slots
from judge.submission.reading import Submission, read_submission

MAX_NAMED = 5


def known_fingerprints(sandbox: Sandbox, problem: Problem) -> dict[str, str]:
    """What each outline that ships with the problem is."""
    files = {"the model answer": problem.folder / "solution.py"}
    files |= {
        f"accepted/{path.name}": path for path in sorted(problem.folder.glob("accepted/*.py"))
    }
    sources = {name: read_submission(path) for name, path in files.items() if path.is_file()}
    sources["the starter file"] = Submission("starter", starter_source(problem.spec))
    outlines: dict[str, str] = {}
    with ProblemContext(problem, sandbox) as context, Slots(sandbox, width=1) as slots:
        for name, source in sources.items():
            compiled = context.admit(source, slots, outline=True)
            if isinstance(compiled, CompiledSubmission) and compiled.program.outline:
                outlines.setdefault(compiled.program.outline, name)
    return outlines


def similarity_flags(judged: Mapping[str, Judged], known: Mapping[str, str]) -> dict[str, str]:
    """For one problem, from student to flag."""
    alike: dict[str, list[str]] = defaultdict(list)
    for student, each in sorted(judged.items()):
        if each.outline:
            alike[each.outline].append(student)
    flags = {}
    for outline, students in alike.items():
        for student in students:
            if outline in known:
                flags[student] = f"same code as {known[outline]}"
            elif len(students) > 1:
                flags[student] = f"same code as {_others(students, student)}"
    return flags


def _others(students: list[str], student: str) -> str:
    named = [each for each in students[: MAX_NAMED + 1] if each != student][:MAX_NAMED]
    more = len(students) - 1 - len(named)
    return ", ".join(named) + f" and {more:,} more" * (more > 0)
