"""What a report says of the last counterexample and the kept cases, in a terminal or a page."""

from typing import NamedTuple

from judge.grading.results import SHRINKABLE, Call, CaseResult, Report, Verdict
from judge.grading.saved_inputs import EARLIER


class RerunRow(NamedTuple):
    verdict: Verdict
    text: str
    # For a failure that the report does not show anyway.
    call: Call | None = None


def rerun_rows(report: Report) -> list[RerunRow]:
    rows, passed = [], 0
    for case in report.reruns:
        if case.verdict is not Verdict.ACCEPTED:
            rows.append(_failed(case, report))
        elif case.call and case.call.is_unchecked:
            rows.append(RerunRow(case.verdict, f"Your {case.name} runs, but is not checked."))
        elif case.group == EARLIER:
            rows.append(RerunRow(case.verdict, f"Your {case.name} passes now."))
        else:
            passed += 1
    if passed:
        text = f"{passed} kept cases pass." if passed > 1 else "1 kept case passes."
        rows.append(RerunRow(Verdict.ACCEPTED, text))
    return rows


def _failed(case: CaseResult, report: Report) -> RerunRow:
    shown = report.counterexample or (report.failure.call if report.failure else None)
    is_new = (
        case.call and case.verdict in SHRINKABLE and (not shown or shown.args != case.call.args)
    )
    fails = "still fails" if case.group == EARLIER else "fails"
    return RerunRow(case.verdict, f"Your {case.name} {fails}.", case.call if is_new else None)
