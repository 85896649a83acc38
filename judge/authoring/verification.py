"""Runs the checks on a set."""

import contextlib
import functools
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from msgspec.structs import replace

from judge.authoring import check_answers, check_cases, check_solutions, check_variety
from judge.authoring.audit import Audit, CannotRun
from judge.authoring.check_curriculum import check_curriculum
from judge.authoring.check_diagnosis import check_diagnosis
from judge.authoring.check_feedback import check_feedback
from judge.authoring.check_files import check_files, check_set_files
from judge.authoring.check_mutants import check_mutants
from judge.authoring.findings import Check, Finding
from judge.engine import Engine
from judge.errors import InputError, LocatedError
from judge.grading.events import Progress, ignore
from judge.problem.problem_set import ProblemSet
from judge.problem.process import ProblemCodeError
from judge.problem.yaml_nodes import parse_yaml
from judge.sandbox.sandbox import Sandbox
from judge.storage.cache import Cache

SPEC_CHECK, SET_CHECK = "spec", "set"
CHECKS: dict[str, Callable[[Audit], Iterator[Finding]]] = {
    "files": check_files,
    "constraints": check_cases.check_constraints,
    "repeatable": check_cases.check_repeatable,
    "bounds": check_cases.check_bounds,
    "examples": check_answers.check_examples,
    "brute-force": check_answers.check_brute_force,
    "checker": check_answers.check_checker,
    "constants": check_cases.check_constants,
    "seeds": check_variety.check_seeds,
    "duplicates": check_variety.check_duplicates,
    "feedback": check_feedback,
    "accepted": check_solutions.check_accepted,
    "mistakes": check_solutions.check_mistakes,
    "diagnosis": check_diagnosis,
    "mutants": check_mutants,
}


def verify_set(problems: ProblemSet) -> Check:
    return _timed("", SET_CHECK, problems.root, lambda: _set_findings(problems))


def verify_problem(
    engine: Engine,
    problems: ProblemSet,
    spec_path: Path,
    names: Iterable[str],
    seed: int,
    progress: Progress,
) -> Iterator[Check]:
    """The spec's own check, and then, if the spec can be read, those that are named."""

    def read_spec() -> list[Finding]:
        problems.load(spec_path)
        return []

    spec_check = _timed(spec_path.stem, SPEC_CHECK, spec_path, read_spec)
    yield spec_check
    if spec_check.findings:
        return
    with engine.context(problems.load(spec_path)) as context:
        audit = Audit(engine, context, seed, progress)
        for name in names:
            audit.progress(name)
            findings = functools.partial(_problem_findings, audit, name)
            check = _timed(spec_path.stem, name, spec_path, findings)
            yield replace(check, strength=audit.strength) if name == "mutants" else check


def run_one_check(root: Path, spec_path: Path, name: str, seed: int) -> Check:
    """If the spec cannot be read, the result is that of the spec's check."""
    cache = Cache()
    problems = ProblemSet(root, cache)
    if name == SET_CHECK:
        return verify_set(problems)
    with Engine(Sandbox(cache)) as engine:
        names = [name] if name in CHECKS else []
        return list(verify_problem(engine, problems, spec_path, names, seed, ignore))[-1]


def _problem_findings(audit: Audit, name: str) -> Iterator[Finding]:
    try:
        yield from CHECKS[name](audit)
    except ProblemCodeError as error:
        yield audit.in_broken_code(error)


def _set_findings(problems: ProblemSet) -> Iterator[Finding]:
    yield from check_set_files(problems)
    yield from check_curriculum(problems)
    owners = {path.stem: path.stem for path in problems.spec_paths}
    for path in problems.spec_paths:
        # A spec that cannot be read has its own finding.
        with contextlib.suppress(InputError):
            spec = problems.load(path).spec
            names = [("aliases", alias) for alias in spec.aliases]
            for key, name in names + [("number", str(spec.number))] * bool(spec.number):
                if (owner := owners.setdefault(name, path.stem)) != path.stem:
                    line = parse_yaml(path, path.read_bytes()).line_of(key)
                    noun = "alias" if key == "aliases" else key
                    cause = f"`{name}` already names {owner}. Choose another {noun}."
                    yield Finding("error", str(path), line, cause)


def _timed(problem: str, name: str, file: Path, check: Callable[[], Iterable[Finding]]) -> Check:
    started = time.monotonic()
    findings: list[Finding] = []
    skipped = None
    try:
        findings.extend(check())
    except CannotRun as reason:
        skipped = str(reason)
    except LocatedError as error:
        findings.append(Finding("error", str(error.path), error.line, error.cause))
    except InputError as error:
        findings.append(Finding("error", str(file), 1, str(error)))
    unique = dict.fromkeys(findings)
    faults = tuple(each for each in unique if each.severity != "advice")
    advice = tuple(each for each in unique if each.severity == "advice")
    seconds = round(time.monotonic() - started, 2)
    return Check(problem, name, faults, seconds, skipped, advice=advice)
