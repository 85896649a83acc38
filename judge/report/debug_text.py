"""What `judge debug` says before and after pdb."""

from judge.grading.results import Call, Verdict
from judge.practice.debugging.session import Subject
from judge.problem.display.layout import display_lines
from judge.report.text import paint, prose
from judge.report.verdict_text import mark, painter

TITLES = {
    "yours": "Your input",
    "counterexample": "Smallest failing input",
    "failing_case": "The case that failed",
    "example": "No input was found to fail, so this is an example",
}
COMMANDS = "n next line, s step into, p NAME print, ll list, b LINE break, c continue, q quit"


def render_subject(subject: Subject) -> str:
    lines = [paint(TITLES[subject.source], bold=True), *_call(subject.call), ""]
    if subject.failing_call:
        lines += prose(f"pdb also stops at call {subject.failing_call:,}, which fails.", "")
    return "\n".join([*lines, *(paint(line, dim=True) for line in prose(COMMANDS, ""))])


def render_result(call: Call) -> str:
    title = "Right answer" if call.verdict is Verdict.ACCEPTED else call.verdict.label
    title = "Not checked" if call.is_unchecked else title
    return "\n".join(
        ["", f"{mark(call.verdict, call.is_unchecked)} {paint(title, bold=True)}", *_call(call)]
    )


def _call(call: Call) -> list[str]:
    assert call.display
    lines = [line and f"  {line}" for line in display_lines(call.display, painter(call))]
    if call.message and not call.repeats_values:
        lines += ["", *prose(call.message, "  ")]
    return lines
