"""Grading a class."""

import functools
import os
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import replace

from judge.api.judging import StrPath, chosen_seed, optional_path, start_engine
from judge.authoring.quick_checks import grading_fault
from judge.classroom.exports.gradebook import Gradebook
from judge.classroom.exports.gradescope import Export, write_autograder
from judge.classroom.exports.kit import KitExport, write_kit
from judge.classroom.exports.kit.folder import require_replaceable
from judge.classroom.exports.mail_merge import address_warnings
from judge.classroom.intake.assignment import Assignment, load_assignment
from judge.classroom.intake.download import take_in
from judge.classroom.intake.earlier_terms import read_earlier_terms
from judge.classroom.intake.enrolment import enrol, people_of
from judge.classroom.intake.identity import Directory
from judge.classroom.intake.layouts import SYSTEMS
from judge.classroom.intake.roster import read_roster
from judge.classroom.marking.class_run import JudgeAll
from judge.classroom.marking.grader import require_packages
from judge.classroom.marking.hand_marks import HandMarks
from judge.classroom.marking.local import judge_locally
from judge.classroom.marking.store import Files, new_seed, open_store
from judge.classroom.marking.whole_class import grade_class
from judge.classroom.records import ClassResults
from judge.engine import Engine
from judge.errors import InputError, JudgeError
from judge.grading.cases import DEFAULT_SEED
from judge.grading.events import ignore
from judge.report.class_files import class_files, rerun_commands
from judge.storage.cache import Cache


def grade(
    source: StrPath,
    out: StrPath,
    *,
    problems: Sequence[str] | str = (),
    assignment: StrPath | None = None,
    roster: StrPath | None = None,
    gradebook: StrPath | None = None,
    gradebook_column: str | None = None,
    layout: str | None = None,
    earlier: Sequence[StrPath] | StrPath = (),
    jobs: int | None = None,
    scheduler: str | None = None,
    problem_set: StrPath | None = None,
    policy: bool = True,
    allow_weak_sandbox: bool = False,
    progress: Callable[[str], None] | None = None,
) -> ClassResults:
    """Grade a class's folder or zip, and write grades, feedback and a report to `out`."""
    if layout not in (None, "plain", *SYSTEMS):
        raise InputError(f"The layout is `{layout}`. Give plain, {', '.join(SYSTEMS)} or none.")
    if jobs is not None and (jobs < 1 or scheduler):
        raise InputError("--jobs is a number of local cores, from 1 up. It excludes --scheduler.")
    chosen = _assignment(assignment, problems, problem_set)
    with start_engine(
        allow_weak_sandbox=allow_weak_sandbox, cores=jobs, for_a_class=True, progress=progress
    ) as engine:
        judge_all = _where_to_judge(engine, scheduler, allow_weak_sandbox)
        # Each worker of a cluster chooses its own.
        backends = ("fork", "wasm") if scheduler else (engine.sandbox.backend.name,)
        book = Gradebook(Path(gradebook), chosen.title, gradebook_column) if gradebook else None
        intake = take_in(Path(source), chosen, Path(out), layout)
        known = Directory(each.student for each in intake.handins).find
        members = []
        if roster:
            members = read_roster(
                Path(roster),
                chosen.zone,
                known,
                chosen.date_order,
                chosen.due,
                intake.warnings.append,
            )
            members = enrol(members, intake, intake.warnings.append)
        places = [earlier] if isinstance(earlier, str | os.PathLike) else earlier
        terms = read_earlier_terms([*map(Path, places)], chosen, Path(source), Path(out))
        _require_sound(engine, chosen, "Nothing was graded", seed=None)
        with open_store(Path(out)) as store:
            marks = HandMarks(store, chosen)
            results = grade_class(
                engine,
                chosen,
                intake,
                members,
                marks,
                store,
                judge_all,
                backends,
                policy,
                progress or ignore,
                terms,
            )
            results = replace(results, warnings=(*results.warnings, *address_warnings(results)))
            upload: Files = {}
            if book:
                people = people_of(members, intake)
                sheet, warnings = book.filled(list(results.students), results.out_of, people)
                upload = {"upload.csv": lambda: sheet}
                results = replace(results, warnings=(*warnings, *results.warnings))
            commands = rerun_commands(results, chosen.problem_set.root, policy, allow_weak_sandbox)
            specs = {name: each.spec for name, each in chosen.problems.items()}
            files = class_files(results, specs, commands, store.out)
            set_aside = store.publish({**files, **upload, **marks.files})
            marks.remember()
    return replace(results, warnings=(*set_aside, *results.warnings))


def export_gradescope(
    out: StrPath = "autograder.zip",
    *,
    problems: Sequence[str] | str = (),
    assignment: StrPath | None = None,
    seed: int | None = None,
    problem_set: StrPath | None = None,
    policy: bool = True,
    allow_weak_sandbox: bool = False,
    force: bool = False,
) -> Export:
    """Write a Gradescope autograder. Its seed is new and private, unless one is given."""
    chosen = _assignment(assignment, problems, problem_set)
    private_seed = new_seed() if seed is None else chosen_seed(seed)
    with start_engine() as engine:
        # `grade` shows at once that cases cannot be built. Here, a student would find it first.
        _require_sound(engine, chosen, "Nothing was exported", private_seed)
    return write_autograder(Path(out), chosen, private_seed, policy, allow_weak_sandbox, force)


def export_kit(
    out: StrPath,
    *,
    problems: Sequence[str] | str = (),
    assignment: StrPath | None = None,
    problem_set: StrPath | None = None,
    policy: bool = True,
    allow_weak_sandbox: bool = False,
    force: bool = False,
    progress: Callable[[str], None] | None = None,
) -> KitExport:
    """Write a problem set for students, with starters and public cases but no answer's code.

    `policy` and `allow_weak_sandbox` go into the commands of its README.
    """
    chosen = _assignment(assignment, problems, problem_set)
    options = ["--policy off"] * (not policy) + ["--allow-weak-sandbox"] * allow_weak_sandbox
    require_replaceable(Path(out), force)
    with start_engine() as engine:
        _require_sound(engine, chosen, "Nothing was exported", DEFAULT_SEED)
        return write_kit(engine, Path(out), chosen, options, progress or ignore)


def _assignment(
    file: StrPath | None, problems: Sequence[str] | str, problem_set: StrPath | None
) -> Assignment:
    names = [problems] if isinstance(problems, str) else problems
    return load_assignment(optional_path(file), names, optional_path(problem_set), Cache())


def _require_sound(engine: Engine, assignment: Assignment, outcome: str, seed: int | None) -> None:
    for problem in assignment.problems.values():
        require_packages(engine, problem)
        if fault := grading_fault(engine, problem, seed):
            raise JudgeError(
                f"{fault.file}, line {fault.line}: {fault.cause} {outcome}, since "
                f"right answers to {problem.spec.id} would not get their points. "
                "`judge verify` lists every fault of the set."
            )


def _where_to_judge(engine: Engine, scheduler: str | None, allow_weak_sandbox: bool) -> JudgeAll:
    if not scheduler:
        if not allow_weak_sandbox:
            engine.sandbox.require_confinement("Grading")
        return functools.partial(judge_locally, engine)
    try:
        from judge.classroom.marking.cluster import judge_on_cluster
    except ImportError:
        raise InputError(
            '--scheduler needs Dask. In a clone of the judge, run pip install ".[cluster]".'
        ) from None
    return functools.partial(
        judge_on_cluster, allow_weak_sandbox=allow_weak_sandbox, address=scheduler
    )
