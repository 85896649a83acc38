"""Whether an accepted solution is still right when it is called again without a fresh load."""

from judge.grading.cases import DEFAULT_SEED
from judge.grading.compiled_submission import CompiledSubmission
from judge.grading.problem_context import ProblemContext
from judge.grading.results import Verdict
from judge.sandbox.program import Limits

SECOND_CALL_NOTE = (
    "A second call goes wrong, because something is kept from the first: in a global, on the "
    "class or in a default argument. Here each case starts afresh, but other judges and real "
    "callers would see it. Set such values up inside the function."
)


def second_call_is_wrong(context: ProblemContext, compiled: CompiledSubmission) -> bool:
    """It runs the examples twice over, in a program that holds no trace of other cases."""
    cases = context.suite.cases(context.spec.all_groups[0], DEFAULT_SEED) * 2
    if context.spec.signature.kind == "class":
        # An example's calls may well leave a class as empty as they found it.
        cases += [case for probes in context.suite.probes[1:2] for case in probes]
    seconds = compiled.cpu_limit
    limits = Limits(seconds, context.spec.limits.memory_mib, seconds, load_once=True)
    with compiled.slots.borrow() as slot:
        inputs = [case.encoded_args for case in cases]
        outcome = compiled.program.without(()).call(slot, inputs, limits)
    verdicts = compiled.verdicts_on_replies(cases, outcome)
    return any(each.verdict is not Verdict.ACCEPTED for each in verdicts)
