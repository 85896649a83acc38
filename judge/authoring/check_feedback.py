"""The optional feedback code works, so that no learner is the first to run it."""

from collections.abc import Iterable, Iterator
from typing import Any

from judge.authoring.audit import Audit
from judge.authoring.findings import Finding
from judge.feedback.growth import GrowthInputs
from judge.player import trace_picture
from judge.problem.display.python_text import brief
from judge.problem.model import Args
from judge.problem.process import ProblemCodeError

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
        if mistake.sign_function and not audit.process.defines("feedback", mistake.sign_function):
            cause = f"feedback.py defines no `{mistake.sign}`. Write it, or remove the sign."
            yield audit.in_spec(("mistakes", position, "sign"), cause)


def _check_witness(audit: Audit) -> list[Finding]:
    witnesses = audit.process.witnesses(_probes(audit))
    misshapen = [got for got in witnesses if not isinstance(got, str | None)]
    return _first_of(misshapen, audit, "witness", "text, or None")


def _check_shrink(audit: Audit) -> list[Finding]:
    def is_steps(got: Any) -> bool:
        return isinstance(got, list) and all(isinstance(step, dict) for step in got)

    misshapen = [got for got in audit.process.shrink_steps(_probes(audit)) if not is_steps(got)]
    return _first_of(misshapen, audit, "shrink", "dicts of arguments")


def _check_picture(audit: Audit) -> list[Finding]:
    if (audit.folder / "picture.py").is_file():
        for args in _probes(audit)[:PICTURES_TRIED]:
            audit.process.call("picture", trace_picture, list(args.values()))
    return []


def _check_growth(audit: Audit) -> list[Finding]:
    if plan := audit.spec.growth:
        growth_inputs = GrowthInputs(audit.context, plan)
        for size in growth_inputs.sizes():
            growth_inputs.of_size(size)
    return []


def _first_of(misshapen: list[Any], audit: Audit, function: str, wanted: str) -> list[Finding]:
    causes = (f"`{function}` gave {brief(got)}. It must give {wanted}." for got in misshapen[:1])
    return [audit.in_code(audit.folder / "feedback.py", function, cause) for cause in causes]


def _probes(audit: Audit) -> list[Args]:
    sets = audit.context.suite.probes[:2]
    return [case.args(audit.spec.signature) for cases in sets for case in cases]
