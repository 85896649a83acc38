"""Grades the one submission in a Gradescope container. Its output is for the instructor."""

import json
import os
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from judge.classroom.exports.feedback_text import call_lines, feedback_lines
from judge.classroom.exports.gradescope import SETTINGS_FILE, Settings
from judge.classroom.intake.archives import Unreadable, folder_entries
from judge.classroom.intake.assignment import Assignment, AssignmentFile, Task
from judge.classroom.intake.choice import stand_in_remark
from judge.classroom.intake.handins import MAX_ARCHIVE_FILES, HandIn
from judge.classroom.intake.layouts import Owner
from judge.classroom.marking.grader import Grader, GradingOptions
from judge.classroom.marking.levels import as_told, at_level, shows_inputs
from judge.classroom.marking.points import CONSTANT, automatic_points, rounded
from judge.classroom.marking.whole_input import is_cut, is_written_as_method, whole_input
from judge.classroom.records import Judged
from judge.engine import Engine
from judge.errors import Error, JudgeError
from judge.grading.results import Verdict
from judge.problem.display.characters import inert
from judge.problem.problem_set import ProblemSet
from judge.problem.signature import Signature
from judge.problem.spec import Spec
from judge.problem.starter import starter_name
from judge.sandbox.sandbox import Sandbox
from judge.storage.cache import Cache

# Linux's "nobody".
UNPRIVILEGED = (65534, 65534)
# Gradescope shows all of a test's output on one page.
MAX_WHOLE_INPUT = 50_000
MAY_BE_THE_SANDBOX = "This may be a limit of the sandbox. Ask your instructor to take a look."
NO_SCORE = "The judge failed, so there is no score. This is not your fault: tell your instructor."


def main(root: Path) -> int:
    try:
        results, status = _results(root), 0
    except Exception as error:
        print(error if isinstance(error, Error) else traceback.format_exc())
        # Without a score, Gradescope shows a failed autograder and not a zero.
        results, status = {"output": NO_SCORE}, JudgeError.exit_status
    results |= {"output_format": "text", "visibility": "visible", "stdout_visibility": "hidden"}
    (root / "results" / "results.json").write_text(json.dumps(results), encoding="utf-8")
    return status


def _results(root: Path) -> dict[str, Any]:
    settings = msgspec.json.decode((root / "source" / SETTINGS_FILE).read_bytes(), type=Settings)
    cache = Cache()
    written = AssignmentFile(1, settings.problems)
    assignment = Assignment(written, ProblemSet(root / "source" / "set", cache))
    for task in settings.problems:
        assignment.add(task)
    handin = HandIn("student", assignment, told={})
    try:
        entries = folder_entries(root / "submission", MAX_ARCHIVE_FILES, skipped=root)
    except Unreadable as cause:
        return {"score": 0, "output": f"The submission {cause}. Submit only your code."}
    handin.take((entry, Owner("student", "", entry.path)) for entry in entries)
    options = GradingOptions(
        settings.seed,
        settings.policy,
        shows_inputs(settings.feedback),
        settings.feedback == "line",
        partial_credit=frozenset(assignment.partial_credit),
    )
    user = UNPRIVILEGED if os.geteuid() == 0 else None
    with (
        Engine(Sandbox(cache, user=user, confine=not settings.allow_weak_sandbox)) as engine,
        Grader(engine, list(assignment.problems.values()), options) as grader,
    ):
        _require_confinement(engine.sandbox, settings)
        tests = [
            _test(task, assignment.problems[task.id].spec, handin, grader, settings)
            for task in settings.problems
        ]
    return {
        "score": rounded(sum(test["score"] for test in tests)),
        "output": "\n".join(f"{each.path}: {each.reason}" for each in handin.to_look_at),
        "tests": tests,
    }


def _require_confinement(sandbox: Sandbox, settings: Settings) -> None:
    if sandbox.confines:
        return
    weakness = f"The sandbox's kernel layer is off: {sandbox.weakness}."
    if not settings.allow_weak_sandbox:
        raise JudgeError(f"{weakness} To grade without it, export with --allow-weak-sandbox.")
    if os.geteuid() != 0:
        raise JudgeError(f"{weakness} Only root can then keep children from the files.")


def _test(
    task: Task, spec: Spec, handin: HandIn, grader: Grader, settings: Settings
) -> dict[str, Any]:
    problem, points = task.id, task.points - task.by_hand
    test = {"name": problem, "max_score": points, "output_format": "text", "visibility": "visible"}
    if problem not in handin.chosen:
        rivals = ", ".join(handin.ambiguous.get(problem, ()))
        found = (
            f"Several files fit this problem: {rivals}" if rivals else "No file fits this problem"
        )
        named = f", named {task.file}," if task.file else ""
        output = f"{found}. Submit one{named} {_what_fits(spec.signature, task)}."
        return test | {"score": 0, "status": "failed", "output": output}
    submission = handin.chosen[problem].submission
    judged = at_level(grader.judge(problem, submission), submission, settings.feedback)
    if judged.verdict is Verdict.JUDGE_ERROR:
        raise JudgeError(judged.message)
    print(f"{problem}: {judged.verdict}, on {judged.machine}")
    for failure in judged.failures:
        print(ascii([f"First failure in {failure.group}", *call_lines(failure)]))
    if judged.repair:
        print(ascii(["The repair", *judged.repair.patch.split("\n")[:-1]]))
    told = as_told(judged, settings.feedback)
    lines = [] if settings.feedback == "score" else list(_told(told, spec, submission.source))
    if judged.guest_limit:
        print(f"For review: in WebAssembly, {judged.guest_limit}.")
        lines.append(MAY_BE_THE_SANDBOX)
    if remark := stand_in_remark(handin.chosen[problem], task.file):
        lines.append(f"Note: {remark}.")
    if judged.is_constant:
        lines.append(f"Note: {CONSTANT}.")
    return test | {
        "score": rounded(automatic_points(judged, points)),
        "status": "passed" if judged.verdict is Verdict.ACCEPTED else "failed",
        "output": inert("\n".join(lines)),
    }


def _what_fits(signature: Signature, task: Task) -> str:
    if signature.kind != "program":
        return f"that defines its {'class' if signature.class_name else 'function'}"
    return "that holds the program" if task.file else f"named {starter_name(task.id)}"


def _told(judged: Judged, spec: Spec, source: str) -> Iterator[str]:
    yield from feedback_lines(judged)
    shown = judged.feedback.counterexample
    if shown and shown.args is not None and is_cut(shown):
        whole = whole_input(spec, shown.args, is_written_as_method(spec, source))
        if len(whole.text) <= MAX_WHOLE_INPUT:
            yield from ("", f"The whole input. {whole.how_to_run}", whole.text)
        else:
            yield from ("", f"The whole input is too long to show: {len(whole.text):,} characters.")


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
