"""What a solution was seen to do, which is all that a diagnosis rests on."""

from typing import Any

import msgspec

from judge.feedback.probing import Probe
from judge.grading.results import Growth, Verdict
from judge.problem.signature import Signature
from judge.problem.types import type_mismatch


class Evidence(msgspec.Struct, frozen=True):
    verdict: Verdict
    # The first probes of each of the suite's sets.
    probes: list[list[Probe]]
    # This solution's own failing cases.
    failures: list[Probe]
    growth: Growth | None = None

    @property
    def calls(self) -> list[Probe]:
        return [each for probes in (*self.probes, self.failures) for each in probes]

    def as_data(self, signature: Signature) -> dict[str, Any]:
        """With only answers of the declared type, so that a submission cannot make a sign raise."""

        def call(each: Probe) -> dict[str, Any]:
            got, args = each.verdict.got, each.case.args(signature)
            declared = signature.answer_type(args)
            typed = got is not msgspec.UNSET and not type_mismatch(got, declared, "")
            return {
                "args": args,
                "expected": each.case.expected,
                "got": got if typed else None,
                "verdict": each.verdict.verdict,
            }

        calls = list(map(call, self.calls))
        return {"verdict": self.verdict, "calls": calls, "growth": self.growth}
