"""A report as terminal text."""

from collections.abc import Iterator, Sequence

from judge import shell
from judge.grading.results import Call, CaseResult, Counterexample, Endless, Report, Verdict
from judge.problem.display.layout import Paint, answer_lines, call_lines, figure_lines
from judge.problem.display.python_text import brief, call_text
from judge.problem.display.records import Display
from judge.report.growth_text import render_growth
from judge.report.repair_text import render_repair
from judge.report.reruns import rerun_rows
from judge.report.text import columns, folded, indented, paint, prose, quoted_line, table
from judge.sandbox.inside.protocol import OUTER_FRAMES

ANSWER_COLUMN = len("    expected ")
MAX_RERUN_ARGS = 1500
MAX_PRINTED_LINES = 30
MAX_REPEATING_LINES = 20
MAX_WITNESS = 600
COLOURS = {"input": "cyan", "expected": "green", "got": "red", "failure": "red"}


def render_submit(report: Report, rerun: Sequence[str], fix: bool = False) -> str:
    """`rerun` is the command that runs this file, up to its `--args`."""
    return _joined([*_verdict(report), *_advice(report, rerun, fix)])


def render_verdict(report: Report) -> str:
    """The first part of `render_submit`, for showing while growth is measured."""
    return _joined(_verdict(report))


def render_advice(report: Report, rerun: Sequence[str], fix: bool = False) -> str:
    return _joined(_advice(report, rerun, fix))


def render_run(report: Report, rerun: Sequence[str]) -> str:
    shown = [case for case in report.cases if case.call]
    sections = [_headline(report), *(_case(report, case) for case in shown)]
    if len(shown) < len(report.cases) or not shown:
        passed = sum(case.verdict is Verdict.ACCEPTED for case in report.cases)
        summary = f"{passed:,} of {len(report.cases):,} cases passed."
        is_told = shown and (not report.failure or report.failure.call)
        sections.append(prose(summary if is_told else report.message))
    if report.endless or (report.counterexample and report.counterexample.reduced_from):
        return _joined([*sections, _failure(report), *_advice(report, rerun)])
    return _joined([*sections, _diagnosis(report), *_slips(report), _notes(report)])


def _verdict(report: Report) -> list[list[str]]:
    return [_headline(report), _reruns(report), _groups(report), _failure(report)]


def _advice(report: Report, rerun: Sequence[str], fix: bool = False) -> list[list[str]]:
    growth = render_growth(report.growth) if report.growth else []
    remark = prose(report.growth.message) if report.growth else []
    repair = render_repair(report.repair, fix) if report.repair else []
    causes = [_diagnosis(report), *_slips(report), repair]
    return [growth, remark, *causes, _rerun(report, rerun), _notes(report)]


def mark(verdict: Verdict | None, is_unchecked: bool = False) -> str:
    if is_unchecked:
        return paint("?", "yellow")
    if verdict is None:
        return paint("·", dim=True)
    return paint("✓", "green") if verdict is Verdict.ACCEPTED else paint("✗", "red")


def _joined(sections: list[list[str]]) -> str:
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _headline(report: Report) -> list[str]:
    colour = {Verdict.ACCEPTED: "green", Verdict.JUDGE_ERROR: "yellow"}.get(report.verdict, "red")
    verdict = paint(report.label, "yellow" if report.is_unchecked else colour, bold=True)
    facts = f"{report.seconds:.1f} s" + (f", seed {report.seed}" if report.seed else "")
    facts += ", in WebAssembly" * (report.sandbox.backend == "wasm")
    title = paint(report.problem, bold=True)
    sign = mark(report.verdict, report.is_unchecked)
    return folded(f"{title}  {sign} {verdict}  {paint(facts, dim=True)}", "  ")


def _reruns(report: Report) -> list[str]:
    lines = []
    for row in rerun_rows(report):
        lines += folded(f"  {mark(row.verdict)} {paint(row.text)}", "    ")
        if row.call:
            lines += _call(report.function, row.call)
    return lines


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


def _failure(report: Report) -> list[str]:
    failure, smallest = report.failure, report.counterexample
    if report.accepted and report.groups:
        return []
    if failure is None or failure.call is None or report.verdict is Verdict.COMPILE_ERROR:
        return prose(report.message)
    if smallest and smallest.reduced_from and report.public_only:
        title, detail = "Smallest failing public case", f', after "{failure.name}" failed'
    elif smallest and smallest.reduced_from:
        title, detail = "Smallest failing input", f", reduced from {smallest.reduced_from}"
    else:
        title, detail = f'Failed "{failure.name}"', f" in {failure.group}"
    bold = f"  {paint(title, bold=True)}"
    heading = folded(bold + paint(detail, dim=True), "  ")
    if heading[1:]:
        heading = [*folded(bold, "  "), *folded(f"  {paint(detail.lstrip(', '), dim=True)}", "  ")]
    return [*heading, *_call(report.function, smallest or failure.call, report.endless)]


def _diagnosis(report: Report) -> list[str]:
    if not report.diagnosis:
        return []
    name = report.diagnosis.id.replace("-", " ")
    heading = paint(f"Likely mistake: {name}", "yellow", bold=True)
    return [*folded(f"  {heading}", "    "), *prose(report.diagnosis.message, "    ")]


def _slips(report: Report) -> Iterator[list[str]]:
    for slip in report.slips:
        heading = paint(f"Check {slip.place}", "yellow", bold=True)
        yield [f"  {heading}", quoted_line(slip.line, slip.code), *prose(slip.message, "    ")]


def _rerun(report: Report, rerun: Sequence[str]) -> list[str]:
    call = report.counterexample or (report.failure.call if report.failure else None)
    if call is None or report.verdict is Verdict.COMPILE_ERROR:
        return []
    command = [*rerun, "--args", shell.single_quoted_json(call.args)]
    if len(command[-1]) > MAX_RERUN_ARGS:
        command = [rerun[0], "submit", *rerun[2:], "--seed", str(report.seed)]
    label, text = paint("Run it again", dim=True), paint(shell.join(command))
    beside = f"  {label}   {text}"
    # The command itself is never folded, so that it can be copied.
    return [f"  {label}", f"    {text}"] if folded(beside, "")[1:] else [beside]


def _case(report: Report, case: CaseResult) -> list[str]:
    assert case.call
    cost = paint(f"{case.cpu_seconds * 1000:,.0f} ms", dim=True)
    title = f"  {mark(case.verdict, case.call.is_unchecked)} {paint(case.name, bold=True)}  {cost}"
    return [*folded(title, "    "), *_call(report.function, case.call)]


def painter(call: Call) -> Paint:
    colours = COLOURS | ({"got": "green"} if call.verdict is Verdict.ACCEPTED else {})
    colours |= {"got": "yellow"} if call.is_unchecked else {}
    colours |= {} if call.expected_known else {"expected": "yellow"}
    return lambda text, style: paint(text, colours.get(style), dim=style == "label")


def _call(function: str, call: Call, endless: Endless | None = None) -> list[str]:
    display = call.display or Display(
        call_text(function, call.args, 150), brief(call.expected, 240), call.got_text
    )
    painted = painter(call)
    expected = answer_lines("expected", display.expected, painted)
    witness = call.witness if isinstance(call, Counterexample) else None
    lines = [
        *(row for line in call_lines(display, painted) for row in folded(f"    {line}", " " * 8)),
        *_answer(expected, witness),
        *_answer(answer_lines("got", display.got, painted)),
        *(line and f"    {line}" for line in figure_lines(display, painted, columns() - 4)),
        *(["", *prose(_cut(witness), "    ")] if witness and not expected else ()),
    ]
    if call.message and not call.repeats_values:
        lines += ["", *prose(call.message, "    ")]
    if endless:
        lines += ["", *_repeating(endless)]
    elif call.traceback:
        lines += ["", *_traceback(call)]
    if call.prints:
        lines += ["", "    " + paint("It printed", dim=True), *_prints(call.prints)]
    return lines


def _answer(lines: list[str], witness: str | None = None) -> list[str]:
    """The witness goes beside it, if there is room."""
    margin = " " * ANSWER_COLUMN
    rows = [row for line in lines for row in folded(f"    {line}", margin)]
    if not (rows and witness):
        return rows
    beside = f"{rows[-1]}   {paint(witness, dim=True)}"
    if "\n" in witness or folded(beside, "")[1:]:
        return [*rows, *prose(_cut(witness), margin)]
    return [*rows[:-1], beside]


def _cut(witness: str) -> str:
    return witness[:MAX_WITNESS] + "…" * (len(witness) > MAX_WITNESS)


def _traceback(call: Call) -> Iterator[str]:
    stopped = call.verdict is Verdict.TIME_LIMIT
    yield "    " + paint("Stopped at" if stopped else "Traceback, innermost last", dim=True)
    for position, frame in enumerate(call.traceback):
        if position == OUTER_FRAMES and call.frames_left_out:
            yield "      " + paint(f"… {call.frames_left_out:,} more calls", dim=True)
        place = paint(f"{frame.place}, in {frame.function}:".replace("\n", " "), dim=True)
        yield from folded(f"      {place}  {paint(frame.code)}", " " * 10)
        for each in frame.variables:
            yield from folded(f"        {paint(each.name)} = {paint(each.value, 'cyan')}", " " * 12)


def _repeating(endless: Endless) -> Iterator[str]:
    lines = endless.lines
    yield "    " + paint("These lines repeat" if lines[1:] else "This line repeats", dim=True)
    file = None
    for line in lines[:MAX_REPEATING_LINES]:
        if line.file != file:
            file = line.file
            yield "    " + paint(f"in {file}", dim=True)
        yield quoted_line(line.line, line.code)
    if left_out := len(lines[MAX_REPEATING_LINES:]):
        yield "    " + paint(f"  … {left_out:,} more", dim=True)


def _prints(prints: str) -> list[str]:
    lines = prints.removesuffix("\n").split("\n")
    if len(lines) > MAX_PRINTED_LINES:
        half = MAX_PRINTED_LINES // 2
        lines[half:-half] = ["…"]
    # The bar keeps prints from passing for the judge's own words.
    margin = "    " + paint("│ ", dim=True)
    return [row for line in indented("\n".join(lines), margin) for row in folded(line, margin)]


def _notes(report: Report) -> list[str]:
    return [line for note in report.notes for line in prose(note, colour="yellow")]
