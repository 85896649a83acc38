"""The checks of `verify` that can prove that right work would lose points."""

import contextlib

from judge.authoring.findings import Finding
from judge.engine import Engine
from judge.grading.cases import DEFAULT_SEED
from judge.grading.events import ignore
from judge.problem.problem_set import Problem
from judge.problem.process import ProblemCodeError
from judge.storage.cache import digest


def grading_fault(engine: Engine, problem: Problem, seed: int | None) -> Finding | None:
    """With a seed, its cases must also be valid. A pass is kept until the problem changes."""
    cache, key = engine.sandbox.cache, digest("sound", str(seed), problem.fingerprint)
    if cache.load(key, bool):
        return None
    # Imported late: a rerun needs none of it.
    from judge.authoring import check_answers, check_cases
    from judge.authoring.audit import Audit, CannotRun

    with engine.context(problem) as context:
        audit = Audit(engine, context, DEFAULT_SEED if seed is None else seed, ignore)
        # A model that fails where the answer is written out costs nobody a point.
        spec = str(problem.spec_path)
        findings = [each for each in check_answers.check_examples(audit) if each.file == spec]
        try:
            if seed is not None:
                findings += check_cases.check_constraints(audit)
            with contextlib.suppress(CannotRun):
                findings += check_answers.rejected_expected_answers(audit)
        except ProblemCodeError as error:
            findings.append(audit.in_broken_code(error))
    fault = next((each for each in findings if each.severity == "error"), None)
    if fault is None:
        cache.put(key, b"passed")
    return fault
