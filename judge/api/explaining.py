"""Writing the page that plays a solution's run, and a problem's search."""

import itertools
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from judge.api.judging import Seed, StrPath, attempt_on, chosen_seed, optional_path, start_engine
from judge.errors import InputError, JudgeError
from judge.grading.cases import make_cases
from judge.grading.events import ignore
from judge.grading.own_cases import case_from_args
from judge.grading.results import Report, Verdict
from judge.practice.attempt import Attempt
from judge.practice.history import History
from judge.practice.interview.state import running_interview
from judge.practice.interview.withholding import refuse_in_interview
from judge.practice.playback import correct_search
from judge.problem.kit import not_in_kit
from judge.problem.problem_set import Problem, ProblemSet, bundled_root
from judge.problem.process import ProblemProcess
from judge.problem.spec import WrittenCase
from judge.recording.recorder import record
from judge.report.explanation import Explanation, Subject, played
from judge.storage.cache import Cache
from judge.storage.files import create_new, overwrite


def explain(
    file: StrPath | None = None,
    problem: str | None = None,
    *,
    args: Mapping[str, Any] | str | None = None,
    out: StrPath | None = None,
    force: bool = False,
    seed: Seed = 0,
    problem_set: StrPath | None = None,
    policy: bool = True,
    allow_weak_sandbox: bool = False,
    progress: Callable[[str], None] | None = None,
) -> Explanation:
    """Write a page that plays `file` line by line, on `args` or on an input on which it fails.

    Where the problem has a picture of the correct search, the page plays that too.
    """
    destination = optional_path(out)
    if destination:
        _require_free(destination, force, optional_path(file))
    own_args = dict(args) if isinstance(args, Mapping) else args
    report = recording = None
    tell = progress or ignore
    if file is not None:
        with start_engine(policy, allow_weak_sandbox, progress=progress) as engine:
            attempt = attempt_on(engine, file, problem, problem_set, policy, progress)
            report = _judged(attempt, own_args, chosen_seed(seed))
            with engine.context(attempt.problem) as context:
                spec, source = context.spec, attempt.submission.source
                subject = _choose_subject(context.process, report, own_args, source)
                tell("recording your code")
                recording = record(
                    context,
                    attempt.submission,
                    subject.args,
                    policy,
                    report.repair,
                    subject.call_in(report),
                )
                # The correct search is as good as a hint.
                is_withheld = running_interview(History(attempt.problem.root)) is not None
                trace = None if is_withheld else _search(context.process, subject, tell)
    elif problem:
        found = ProblemSet(optional_path(problem_set), Cache()).get(problem)
        refuse_in_interview(History(found.root), "Pictures of the correct search")
        with ProblemProcess(found) as process:
            if not process.defines("picture", "picture"):
                raise _no_picture(found)
            spec, subject = found.spec, _choose_subject(process, None, own_args)
            trace = _search(process, subject, tell)
    else:
        raise InputError("There is nothing to explain. Give a solution FILE, or --problem ID.")

    from judge.report.explain_page import render_explanation

    html = render_explanation(spec, subject, report, trace, recording)
    page = destination or _free_name(spec.id)
    (_overwrite if force and destination else create_new)(page, html)
    return Explanation(
        page=str(page),
        problem=spec.id,
        args=subject.args,
        source=subject.source,
        message=subject.describe(report, played(recording, trace)),
        report=report,
    )


def _judged(attempt: Attempt, own_args: Any, seed: int) -> Report:
    report = attempt.submit(seed) if own_args is None else attempt.run(own_args)
    if report.verdict is Verdict.JUDGE_ERROR:
        raise JudgeError(report.message)
    if own_args is not None and report.failure:
        # Only the full judgement can vouch for a repair, and for a diagnosis beside it.
        full = attempt.submit(seed)
        if full.repair:
            return replace(report, repair=full.repair, diagnosis=full.diagnosis)
    return report


def _search(
    process: ProblemProcess, subject: Subject, tell: Callable[[str], None]
) -> dict[str, Any] | None:
    if process.defines("picture", "picture"):
        tell("drawing the search")
    return correct_search(process, subject.args)


def _choose_subject(
    process: ProblemProcess, report: Report | None, own_args: Any, source: str = ""
) -> Subject:
    if own_args is not None:
        args = case_from_args(process, own_args, source).args(process.problem.spec.signature)
        return Subject("args", args, make_cases(process, "", [WrittenCase(args)])[0].expected)
    if report and (call := report.counterexample):
        return Subject("counterexample", call.args, call.expected)
    if report and report.failure and (failed := report.failure.call):
        return Subject("failing_case", failed.args, failed.expected)
    example = process.problem.spec.examples[0]
    return Subject("example", example.args, example.expected)


def _require_free(page: Path, force: bool, solution: Path | None) -> None:
    """Checked before judging, which may take a while."""
    if os.path.isdir(page):
        raise InputError(f"{page} is a folder. Give the path of the page, such as run.html.")
    if solution and os.path.exists(page) and os.path.exists(solution) and page.samefile(solution):
        raise InputError(f"{page} is the solution itself. Give another name for the page.")
    if os.path.lexists(page) and not force:
        raise InputError(f"{page} already exists. Give another name, or --force to replace it.")


def _free_name(problem: str) -> Path:
    suffixes = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
    names = (Path(f"{problem}-explained{suffix}.html") for suffix in suffixes)
    return next(name for name in names if not os.path.lexists(name))


def _overwrite(page: Path, html: str) -> None:
    overwrite(page, html.encode())


def _no_picture(problem: Problem) -> InputError:
    own = "To play your own code, give its FILE."
    if problem.spec.kit:
        return not_in_kit(problem.root, "picture of the correct search", own)
    if problem.root.resolve() == bundled_root():
        step = "Those of `judge list --list bfs` do."
    else:
        step = (
            f"Its author can add one, as a function `picture` in {problem.folder / 'picture.py'}."
        )
    return InputError(f"{problem.spec.id} has no picture to play. {step} {own}")
