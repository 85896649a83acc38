"""Whether a repair shows that a diagnosis named the wrong cause."""

from judge.feedback.repair.changes import kinds_of_change, only_adds_code
from judge.feedback.repair.patches import patched
from judge.feedback.variants import KnownVariant, variants_of
from judge.grading.results import Diagnosis, Repair
from judge.problem.mistakes import MODEL_FILE
from judge.problem.problem_set import Problem


def contradicts(repair: Repair, source: str, diagnosis: Diagnosis, problem: Problem) -> bool:
    """It does if it changes no kind of thing that any known form of the mistake has wrong."""
    repaired = patched(source, repair.patch)
    if only_adds_code(source, repaired):
        # What was missing can be supplied in many ways.
        return False
    mended = kinds_of_change(source, repaired)
    mistake = next(each for each in problem.spec.mistakes if each.id == diagnosis.id)
    return all(mended.isdisjoint(_wrong_in(each)) for each in variants_of(problem, mistake))


def _wrong_in(variant: KnownVariant) -> set[str]:
    base = MODEL_FILE if variant.base.startswith("mistakes/") else variant.base
    right = KnownVariant(variant.problem, variant.mistake, base)
    return kinds_of_change(right.submission().source, variant.submission().source)
