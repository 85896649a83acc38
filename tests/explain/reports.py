"""Reports for pages to show."""

from judge.grading.results import Counterexample, Report, SandboxState, Verdict


def report_with(text="wrong", args=None, got_text="1", expected=0, witness=None, **fields):
    wrong, args = Verdict.WRONG_ANSWER, args or {"numbers": []}
    call = Counterexample(args, expected, None, got_text, wrong, text, "", (), 0, witness=witness)
    return Report(
        problem="total",
        function="total",
        seed=0,
        score=0,
        verdict=wrong,
        message=text,
        counterexample=call,
        sandbox=SandboxState((), "fork", ()),
        **fields,
    )
