"""The pipeline's last step: a small edit of the learner's own file that passes."""

import itertools

from msgspec.structs import replace

from judge.feedback.options import Budgets
from judge.feedback.repair.candidates import Version, first_version
from judge.feedback.repair.patches import patch_of
from judge.feedback.repair.proof import CasesOfARepair, first_failure, start_making_cases
from judge.feedback.repair.search import Search
from judge.feedback.repair.small_cases import small_cases
from judge.grading.cases import MAX_PROBE_BYTES, Case
from judge.grading.compiled_submission import CaseRun, CompiledSubmission
from judge.grading.problem_context import ProblemContext
from judge.grading.results import TOO_COSTLY, Repair

MAX_PROOFS, MAX_SLOW_PROOFS = 8, 2
# Of the lines that ran before, or the edit has put something else in the solution's place.
LEAST_SHARE_STILL_RUN = 0.6
ONLY_THIS_FILE = " Your other files were not searched, so also check what you call there."


def find_repair(
    context: ProblemContext,
    compiled: CompiledSubmission,
    seed: int,
    failed: list[Case],
    budgets: Budgets,
) -> Repair | None:
    """`failed` starts with the smallest failing input."""
    if not budgets.repair:
        return None
    submission = compiled.submission
    source = submission.source.removesuffix("\n") + "\n"
    with compiled.slots.for_other_code() as parsing:
        with parsing.borrow() as slot:
            first = first_version(compiled, slot, source)
            cases = small_cases(context, slot, failed)
        if first is None:
            return None
        start_making_cases(context, seed)
        search = Search(compiled, parsing, first, cases, budgets.repair)
        slow_proofs = 0
        for version in itertools.islice(search.versions(), MAX_PROOFS):
            if search.lines_run(version) < LEAST_SHARE_STILL_RUN * search.lines_run(first):
                continue
            patched = replace(submission, source=version.of(source))
            failure = first_failure(context, compiled, patched, CasesOfARepair(seed, failed))
            if failure is None:
                patch = patch_of(submission, patched.source)
                message = _message(version) + ONLY_THIS_FILE * bool(submission.modules)
                return Repair(version.lines, message, patch)
            if isinstance(failure, CaseRun):
                failed = [failure.case, *failed]
                slow_proofs += failure.verdict.verdict in TOO_COSTLY
                if slow_proofs == MAX_SLOW_PROOFS:
                    break
                if len(failure.case.encoded_args) <= MAX_PROBE_BYTES:
                    search.require(version, failure.case)
    return None


def _message(version: Version) -> str:
    *others, last = map(str, version.lines)
    if others:
        return f"Look at lines {', '.join(others)} and {last}. Small changes there pass every case."
    splices = [splice for edit in version.edits for splice in edit.splices]
    if all(start == end and new.endswith("\n") for start, end, new in splices):
        return f"Look at line {last}. One small addition near it passes every case."
    return f"Look at line {last}. One small change there passes every case."
