"""A kit cannot answer a new input, so it finds the smallest of its own cases that fails."""

from judge.feedback.options import Budgets
from judge.feedback.probing import Budget, each_probe
from judge.feedback.shrinking import kind_of_failure
from judge.feedback.simpler import Size, size_of
from judge.grading.cases import DEFAULT_SEED, MAX_PROBE_BYTES, Case
from judge.grading.compiled_submission import CaseRun, CompiledSubmission
from judge.grading.problem_context import ProblemContext
from judge.problem.signature import Signature
from judge.sandbox.backend import Slot

# Most solutions fail in the first window.
WINDOW = 100


def smallest_public_failure(
    context: ProblemContext,
    compiled: CompiledSubmission,
    slot: Slot,
    failure: CaseRun,
    budgets: Budgets,
) -> CaseRun:
    """Of the same kind, and confirmed in a fresh child. It may be the original one."""
    spec, kind = context.spec, kind_of_failure(failure.verdict)
    public = (case for each in spec.all_groups for case in context.suite.cases(each, DEFAULT_SEED))
    distinct = {case.encoded_args: case for case in public}
    distinct.pop(failure.case.encoded_args, None)
    ranks = {key: _rank(case, spec.signature) for key, case in distinct.items()}
    largest = _rank(failure.case, spec.signature)
    smaller = [
        distinct[key] for key in sorted(ranks, key=ranks.__getitem__) if ranks[key] < largest
    ]
    budget = Budget(budgets.probing + budgets.shrinking)
    for start in range(0, len(smaller), WINDOW):
        window = smaller[start : start + WINDOW]
        for probe in each_probe(compiled, window, slot, budgets.shrinking_candidate, budget):
            if kind_of_failure(probe.verdict) == kind:
                run = compiled.run_alone(slot, probe.case)
                if kind_of_failure(run.verdict) == kind:
                    return run
    return failure


def _rank(case: Case, signature: Signature) -> tuple[int, tuple[Size, ...]]:
    """A large case goes by its length alone, which is far quicker to tell."""
    if len(case.encoded_args) > MAX_PROBE_BYTES:
        return len(case.encoded_args), ()
    answer = [size_of(case.expected)] if case.is_answered else []
    return 0, (size_of(case.args(signature)), *answer)
