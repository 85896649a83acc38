"""The optional feedback code works, so that no learner is the first to run it."""

from collections.abc import Iterator

from judge.authoring.audit import Audit
from judge.authoring.findings import Finding
from judge.feedback.growth import GrowthInputs
from judge.feedback.probing import probe_panels

PICTURES_TRIED = 6
TRACER = "judge.feedback.tracing:trace"


def check_feedback(audit: Audit) -> Iterator[Finding]:
    audit.all_cases()
    host, spec = audit.host, audit.spec
    for position, mistake in enumerate(spec.mistakes):
        if mistake.sign and not host.offers("feedback", mistake.sign):
            cause = f"feedback.py defines no `{mistake.sign}`. Write it, or remove the sign."
            yield audit.in_spec(("mistakes", position, "sign"), cause)
    panels = probe_panels(spec, audit.examiner.suite)[:2]
    inputs = [case.args(spec.signature) for panel in panels for case in panel]
    for function in "witness", "shrink":
        if host.offers("feedback", function):
            host.apply("feedback", function, inputs)
    if host.offers("picture", "picture"):
        for args in inputs[:PICTURES_TRIED]:
            host.request("digest", "picture", "picture", list(args.values()), TRACER)
    if spec.growth:
        growth_inputs = GrowthInputs(audit.examiner, spec.growth)
        for size in growth_inputs.sizes():
            growth_inputs.of_size(size)
