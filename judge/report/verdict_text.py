"""A report as terminal text."""

import json
import shlex
import textwrap
from collections.abc import Iterator, Sequence

from judge.grading.results import Call, CaseResult, Report, Verdict
from judge.grading.values import brief, call_text
from judge.report.text import indented, paint, table
from judge.sandbox.inside.protocol import OUTER_FRAMES

WIDTH = 96
MAX_RERUN_ARGS = 1500
MAX_PRINTED_LINES = 30


def render_submit(report: Report, rerun: Sequence[str]) -> str:
    """`rerun` is the command that runs this file, up to its `--args`."""
    sections = [_headline(report), _groups(report), _failure(report, rerun), _notes(report)]
    return _joined(sections)


def render_run(report: Report) -> str:
    shown = [case for case in report.cases if case.call]
    sections = [_headline(report), *(_case(report, case) for case in shown)]
    if len(shown) < len(report.cases) or not shown:
        passed = sum(case.verdict is Verdict.ACCEPTED for case in report.cases)
        summary = f"{passed:,} of {len(report.cases):,} cases passed."
        sections.append(_prose(summary if shown else report.message))
    return _joined([*sections, _notes(report)])


def mark(verdict: Verdict | None) -> str:
    if verdict is None:
        return paint("·", dim=True)
    return paint("✓", "green") if verdict is Verdict.ACCEPTED else paint("✗", "red")


def _joined(sections: list[list[str]]) -> str:
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _prose(text: str, margin: str = "  ", colour: str | None = None) -> list[str]:
    """Wrapped, except for quoted code, which is indented."""
    lines = [
        line if line.startswith(" ") else textwrap.fill(line, WIDTH, break_long_words=False)
        for line in text.split("\n")
    ]
    return indented("\n".join(lines), margin, colour)


def _headline(report: Report) -> list[str]:
    colour = {Verdict.ACCEPTED: "green", Verdict.JUDGE_ERROR: "yellow"}.get(report.verdict, "red")
    verdict = paint(report.verdict.label, colour, bold=True)
    facts = f"{report.seconds:.1f} s" + (f", seed {report.seed}" if report.seed else "")
    title = paint(report.problem, bold=True)
    return [f"{title}  {mark(report.verdict)} {verdict}  {paint(facts, dim=True)}"]


def _groups(report: Report) -> list[str]:
    if not report.accepted:
        return []
    rows = []
    for group in report.groups:
        cases = [case for case in report.cases if case.group == group.name]
        slowest = max(case.cpu_seconds for case in cases)
        peak = max(case.peak_mib for case in cases)
        cost = paint(f"slowest {slowest * 1000:,.0f} ms, {peak:,.0f} MiB", dim=True)
        rows.append([mark(group.verdict), paint(group.name), f"{group.passed:>5,} passed", cost])
    return table(rows, "  ")


def _failure(report: Report, rerun: Sequence[str]) -> list[str]:
    failure = report.failure
    if report.accepted and report.groups:
        return []
    if failure is None or failure.call is None or report.verdict is Verdict.COMPILE_ERROR:
        return _prose(report.message)
    call = report.counterexample or failure.call
    passed = sum(case.verdict is Verdict.ACCEPTED for case in report.cases)
    title = f'Failed "{failure.name}" in {failure.group}, after {passed:,} passed'
    lines = ["  " + paint(title, bold=True), *_call(report.function, call)]
    arguments = json.dumps(call.args)
    if len(arguments) <= MAX_RERUN_ARGS:
        command = shlex.join([*rerun, "--args", arguments])
        lines += ["", f"  {paint('Run it again', dim=True)}   {paint(command)}"]
    return lines


def _case(report: Report, case: CaseResult) -> list[str]:
    assert case.call
    cost = paint(f"{case.cpu_seconds * 1000:,.0f} ms", dim=True)
    title = f"  {mark(case.verdict)} {paint(case.name, bold=True)}  {cost}"
    return [title, *_call(report.function, case.call)]


def _call(function: str, call: Call) -> list[str]:
    lines = indented(call_text(function, call.args), "    ", "cyan")
    lines.append(f"    expected {paint(brief(call.expected, 240), 'green')}")
    if call.got_text is not None:
        colour = "green" if call.verdict is Verdict.ACCEPTED else "red"
        lines.append(f"    got      {paint(call.got_text.replace(chr(10), ' '), colour)}")
    if call.message and call.message != _plain_difference(call):
        lines += ["", *_prose(call.message, "    ")]
    if call.traceback:
        lines += ["", *_traceback(call)]
    if call.prints:
        lines += ["", "    " + paint("It printed", dim=True), *_prints(call.prints)]
    return lines


def _plain_difference(call: Call) -> str:
    """The message that would only repeat the two values."""
    return f"The answer is {brief(call.got)}, but should be {brief(call.expected)}."


def _traceback(call: Call) -> Iterator[str]:
    stopped = call.verdict is Verdict.TIME_LIMIT
    yield "    " + paint("Stopped at" if stopped else "Traceback, innermost last", dim=True)
    for position, frame in enumerate(call.traceback):
        if position == OUTER_FRAMES and call.frames_left_out:
            yield "      " + paint(f"… {call.frames_left_out:,} more calls", dim=True)
        place = paint(f"line {frame.line}, in {frame.function}:".replace("\n", " "), dim=True)
        yield f"      {place}  {paint(frame.code)}"


def _prints(prints: str) -> list[str]:
    lines = prints.removesuffix("\n").split("\n")
    if len(lines) > MAX_PRINTED_LINES:
        half = MAX_PRINTED_LINES // 2
        lines[half:-half] = ["…"]
    # The bar keeps prints from passing for the judge's own words.
    return indented("\n".join(lines), "    " + paint("│ ", dim=True))


def _notes(report: Report) -> list[str]:
    return [line for note in report.notes for line in _prose(note, colour="yellow")]
