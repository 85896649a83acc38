"""Writing the page that plays a problem's search."""

import itertools
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from judge.api.judging import Seed, StrPath, optional_path, run, submit
from judge.errors import InputError, JudgeError
from judge.grading.own_cases import case_from_args
from judge.grading.results import Report, Verdict
from judge.player import trace_picture
from judge.problem.problem_set import Problem, ProblemSet, bundled_root
from judge.problem.process import ProblemProcess
from judge.report.explanation import Explanation, Subject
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
    """Write a page that plays the search on `args`, or on the input on which `file` fails."""
    destination = optional_path(out)
    if destination:
        _require_free(destination, force, optional_path(file))
    own_args = dict(args) if isinstance(args, Mapping) else args
    report = None
    if file is not None:
        options: dict[str, Any] = {
            "problem_set": problem_set,
            "policy": policy,
            "allow_weak_sandbox": allow_weak_sandbox,
            "progress": progress,
        }
        if own_args is None:
            report = submit(file, problem, seed=seed, record=False, **options)
        else:
            report = run(file, problem, args=own_args, **options)
        if report.verdict is Verdict.JUDGE_ERROR:
            raise JudgeError(report.message)
        problem = report.problem
    if not problem:
        raise InputError("There is nothing to explain. Give a solution FILE, or --problem ID.")

    with ProblemProcess(ProblemSet(optional_path(problem_set), Cache()).get(problem)) as process:
        spec = process.problem.spec
        if not process.defines("picture", "picture"):
            raise _no_picture(process.problem)
        if progress:
            progress("drawing the search")
        subject = _choose_subject(process, report, own_args)
        arguments = [subject.args[name] for name in spec.signature.names]
        trace = process.call("picture", trace_picture, arguments)

    from judge.report.explain_page import render_explanation

    html = render_explanation(spec, subject, report, trace)
    page = destination or _free_name(spec.id)
    (_overwrite if force and destination else create_new)(page, html)
    return Explanation(
        page=str(page),
        problem=spec.id,
        args=subject.args,
        source=subject.source,
        message=subject.describe(report),
        report=report,
    )


def _choose_subject(process: ProblemProcess, report: Report | None, own_args: Any) -> Subject:
    if own_args is not None:
        args = case_from_args(process, own_args).args(process.problem.spec.signature)
        return Subject("args", args, process.solve([args])[0])
    if report and (call := report.counterexample):
        return Subject("counterexample", call.args, call.expected)
    if report and report.failure and (failed := report.failure.call):
        return Subject("failing_case", failed.args, failed.expected)
    example = process.problem.spec.examples[0]
    return Subject("example", example.args, example.expected)


def _require_free(page: Path, force: bool, solution: Path | None) -> None:
    """Checked before judging, which may take a while."""
    if os.path.isdir(page):
        raise InputError(f"{page} is a folder. Give the path of the page, such as search.html.")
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
    if problem.root.resolve() == bundled_root():
        step = "Those of `judge list --list bfs` do. `judge submit` shows where a solution fails."
    else:
        step = (
            f"Its author can add one, as a function `picture` in {problem.folder / 'picture.py'}."
        )
    return InputError(f"{problem.spec.id} has no picture to play. {step}")
