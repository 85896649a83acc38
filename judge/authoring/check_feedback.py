"""The optional feedback code works, so that no learner is the first to run it."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from judge.authoring.audit import Audit
from judge.authoring.findings import Finding
from judge.feedback.growth import GrowthInputs
from judge.feedback.probing import probe_panels
from judge.grading.values import brief
from judge.player import TRACER
from judge.problem.process import ProblemCodeError
from judge.problem.spec import Args

PICTURES_TRIED = 6


def check_feedback(audit: Audit) -> Iterator[Finding]:
    audit.all_cases()
    for part in _check_signs, _check_witness, _check_shrink, _check_picture, _check_growth:
        try:
            yield from part(audit)
        except ProblemCodeError as error:
            yield audit.in_broken_code(error)


def _check_signs(audit: Audit) -> Iterable[Finding]:
    for position, mistake in enumerate(audit.spec.mistakes):
        if mistake.sign and not audit.process.offers("feedback", mistake.sign):
            cause = f"feedback.py defines no `{mistake.sign}`. Write it, or remove the sign."
            yield audit.in_spec(("mistakes", position, "sign"), cause)


def _check_witness(audit: Audit) -> list[Finding]:
    return _misshapen(audit, "witness", "text, or None", lambda got: isinstance(got, str | None))


def _check_shrink(audit: Audit) -> list[Finding]:
    def is_steps(got: Any) -> bool:
        return isinstance(got, list) and all(isinstance(step, dict) for step in got)

    return _misshapen(audit, "shrink", "dicts of arguments", is_steps)


def _check_picture(audit: Audit) -> list[Finding]:
    if (audit.folder / "picture.py").is_file():
        for args in _probes(audit)[:PICTURES_TRIED]:
            audit.process.request("digest", "picture", "picture", list(args.values()), TRACER)
    return []


def _check_growth(audit: Audit) -> list[Finding]:
    if plan := audit.spec.growth:
        got = audit.process.request("generate_sized", "feedback", plan.generator, plan.smallest)
        if not isinstance(got, dict):
            cause = f"`{plan.generator}` gave {brief(got)}. It must return a dict of arguments."
            return [audit.in_code(audit.folder / "feedback.py", plan.generator, cause)]
        growth_inputs = GrowthInputs(audit.context, plan)
        for size in growth_inputs.sizes():
            growth_inputs.of_size(size)
    return []


def _misshapen(
    audit: Audit, function: str, wanted: str, fits: Callable[[Any], bool]
) -> list[Finding]:
    if audit.process.offers("feedback", function):
        for got in audit.process.apply("feedback", function, _probes(audit)):
            if not fits(got):
                cause = f"`{function}` gave {brief(got)}. It must give {wanted}."
                return [audit.in_code(audit.folder / "feedback.py", function, cause)]
    return []


def _probes(audit: Audit) -> list[Args]:
    panels = probe_panels(audit.spec, audit.context.suite)[:2]
    return [case.args(audit.spec.signature) for panel in panels for case in panel]
