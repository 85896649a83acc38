"""Each variant of a mistake gets that mistake's diagnosis, and unrelated mutants get none."""

import functools
import math
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from judge.authoring.audit import Audit
from judge.authoring.check_solutions import made_variants
from judge.authoring.findings import Finding, Severity
from judge.authoring.misdiagnosed import MutantDiagnoses
from judge.authoring.mutants import Mutant
from judge.errors import JudgeError
from judge.feedback.declared_signs import shows
from judge.feedback.diagnosis import mistakes_that_answer_alike, mistakes_whose_sign_shows
from judge.feedback.evidence import Evidence
from judge.feedback.growth import measure_growth
from judge.feedback.options import Budgets
from judge.feedback.probing import Probe, probe_suite
from judge.feedback.variants import KnownVariant, all_variants, variants_of
from judge.grading.compiled_submission import CompiledSubmission
from judge.grading.events import ignore
from judge.grading.groups import PracticeCases
from judge.grading.results import SHRINKABLE, TOO_COSTLY
from judge.grading.suite_run import SuiteRun
from judge.problem.mistakes import Mistake
from judge.problem.process import ProblemCodeError
from judge.problem.signs import Grows, HiddenLoop
from judge.sandbox.slots import Slots
from judge.submission.reading import Submission

# A finding must survive all of these, so a slow moment costs time but fails nothing.
BRIEF = Budgets(growth=0.25, reference_growth=0.1, longest_growth_call=0.04)
ATTEMPTS = (
    BRIEF,
    Budgets(),
    Budgets(probing=3, probe=0.3, probe_when_too_costly=0.1, growth=10, first_growth_call=1),
    Budgets(probing=10, probe=1, probe_when_too_costly=0.25, growth=math.inf, first_growth_call=2),
)
# That a slow variant breaks the real limit is for the check of mistakes to prove.
BRIEF_LIMIT_SECONDS = 0.1


def check_diagnosis(audit: Audit) -> Iterator[Finding]:
    audit.all_cases()
    variants = made_variants(audit)
    # A variant that cannot be made is reported by the check of files, and stops any diagnosis.
    if not variants or len(variants) < len(all_variants(audit.problem)):
        return
    mutants = MutantDiagnoses(audit, [variant for variant, _ in variants])
    tasks: list[Callable[[], Finding | None]] = [
        *(functools.partial(_variant_finding, audit, *each) for each in variants),
        *(functools.partial(_mutant_finding, audit, mutants, each) for each in mutants.mutants),
    ]
    try:
        yield from filter(None, audit.in_parallel(lambda task: task(), tasks, "diagnoses"))
    except ProblemCodeError as error:
        yield audit.as_advice(error)


def _variant_finding(audit: Audit, variant: KnownVariant, code: Submission) -> Finding | None:
    mistake, cause = variant.mistake, None
    is_slow = set(mistake.verdicts) <= set(TOO_COSTLY)
    # With no sign, a slow mistake only proves the time limit.
    if is_slow and not mistake.sign:
        return None
    with Slots(audit.context.sandbox) as slots:
        compiled = audit.context.compile(code.as_reference(), slots)
        if not isinstance(compiled, CompiledSubmission):
            return None
        for budgets in ATTEMPTS:
            is_brief = is_slow and budgets is BRIEF
            limit = min(BRIEF_LIMIT_SECONDS if is_brief else math.inf, compiled.cpu_limit)
            evidence = _evidence(audit, compiled, limit, mistake, budgets)
            cause = evidence and _objection(audit, compiled, variant, evidence, budgets)
            if not cause:
                return None
    key = "sign" if is_slow and not variant.place else "edit"
    return audit.in_spec(variant.path_to(key), str(cause), _severity(mistake, "error"))


def _evidence(
    audit: Audit, compiled: CompiledSubmission, limit: float, mistake: Mistake, budgets: Budgets
) -> Evidence | None:
    """None if its verdict is not one that the mistake can be named for."""
    context = audit.context
    run = SuiteRun(context, compiled.with_limit(limit, 1), PracticeCases(audit.seed), ignore)
    verdict = run.run().verdict
    kind = TOO_COSTLY if verdict in TOO_COSTLY and mistake.sign else SHRINKABLE
    if verdict not in kind or not set(kind) & set(mistake.verdicts):
        return None
    failures = [Probe(each.case, each.verdict) for each in run.tally.failures]
    probes = probe_suite(compiled, context.suite.probes, verdict, budgets)
    try:
        growth = measure_growth(context, compiled, budgets) if kind is TOO_COSTLY else None
    except JudgeError:
        # The model may need a larger budget. Faulty growth inputs have a check of their own.
        growth = None
    return Evidence(verdict, probes, failures, growth)


def _objection(
    audit: Audit,
    compiled: CompiledSubmission,
    variant: KnownVariant,
    evidence: Evidence,
    budgets: Budgets,
) -> str | None:
    context, mistake, name = audit.context, variant.mistake, variant.name
    if evidence.verdict in TOO_COSTLY:
        return _objection_on_cost(audit, variant, evidence)
    alike = mistakes_that_answer_alike(context, compiled, evidence, budgets.probe)
    found = alike or mistakes_whose_sign_shows(context, evidence)
    if others := _others(found, mistake):
        remedy = "Add a small written case that tells them apart, or make them one mistake."
        return f"The answers of {name} also fit {others}, so it is not named. {remedy}"
    if not found:
        remedy = "Give the problem a sweep, and see that the mistake always answers the same."
        return f"Too few answers of {name} can be compared for it to be named. {remedy}"
    # A sign need not cover the further variants: they are often there because it does not.
    sign = mistake.declared_sign
    is_first = variant == variants_of(audit.problem, mistake)[0]
    is_on_answers = sign and not isinstance(sign, Grows | HiddenLoop)
    if sign and is_first and is_on_answers and not shows(sign, evidence, audit.spec.signature):
        return f"The answers of {name} do not show its sign, `{mistake.sign}`. Correct either."
    return None


def _objection_on_cost(audit: Audit, variant: KnownVariant, evidence: Evidence) -> str | None:
    """Only CPU time shows a hidden loop, so here the steps decide, with one and without."""
    growth, mistake = evidence.growth, variant.mistake
    readings = [growth and replace(growth, hidden_loop=each) for each in (False, True)]
    found = [
        mistakes_whose_sign_shows(audit.context, replace(evidence, growth=each))
        for each in readings
    ]
    if [mistake] in found:
        return None
    if others := _others(next((each for each in found if mistake in each), []), mistake):
        return f"The cost of {variant.name} also shows the sign of {others}. Make one stricter."
    seen = (
        f"Its steps grow with an exponent of {growth.step_exponent}."
        if growth
        else "It has no growth to measure: that needs growth inputs, and three sizes finished."
    )
    return f"The cost of {variant.name} does not show its sign, `{mistake.sign}`. {seen}"


def _mutant_finding(audit: Audit, mutants: MutantDiagnoses, mutant: Mutant) -> Finding | None:
    if not (wrong := mutants.misdiagnosis(mutant)):
        return None
    path = ("mistakes", audit.spec.mistakes.index(wrong.mistake), wrong.key)
    cause = (
        f"The mutant `{mutant.name}`, on line {mutant.line} of solution.py, is named "
        f"`{wrong.mistake.id}`, but {wrong.cause}"
    )
    return audit.in_spec(path, cause, _severity(wrong.mistake, "warning"))


def _others(found: list[Mistake], mistake: Mistake) -> str:
    return " and ".join(f"`{each.id}`" for each in found if each != mistake)


def _severity(mistake: Mistake, usual: Severity) -> Severity:
    """A set that passed before this check existed must go on passing."""
    return usual if mistake.written_variants or mistake.declared_sign else "advice"
