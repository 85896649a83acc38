"""Problems, and the machine's check-up, as terminal text."""

import io
import itertools
import shutil
import sys

from judge.grading.results import Verdict
from judge.practice.course import Standing, is_in_teaching_order
from judge.practice.doctor import Checkup
from judge.problem.display.characters import width
from judge.problem.display.layout import answer_lines, call_lines, figure_lines
from judge.problem.display.wrapping import wrapped_code
from judge.problem.statement import Statement, WorkedExample
from judge.report.text import inert, paint, table
from judge.report.verdict_text import mark

DIFFICULTY_COLOURS = {"easy": "green", "medium": "yellow", "hard": "red"}
STATUS_COLOURS = {"solved": "green", "tried": "yellow", "new": None, None: None}
COLUMNS, COLUMNS_BEFORE_ID = 80, 23
# A terminal shows code with a space on each side.
CODE_COLUMNS = COLUMNS - 2
LAYER_PURPOSES = {
    "policy": "refuses introspection, eval, files and most modules",
    "process": "a fresh child for each case, apart from the answers",
    "limits": "CPU time, memory and output, measured from outside",
    "kernel": "no files, sockets, new processes or signals",
    "wasm": "WebAssembly, with no files, sockets or processes",
}


def render_list(problems: list[Standing]) -> str:
    if not problems:
        return "No problem fits. `judge list` alone shows them all."
    if not (problems[0].pattern and is_in_teaching_order(problems)):
        return "\n".join(_rows(problems, with_topics=True))
    lines, rows = [], iter(_rows(problems, with_topics=False))
    for pattern, group in itertools.groupby(problems, lambda each: each.pattern):
        statuses = [each.status for each in group]
        count = paint(f"{statuses.count('solved')} of {len(statuses)} solved", dim=True)
        lines += ["", f"{paint(pattern or 'Other', bold=True)}  {count}"]
        lines += itertools.islice(rows, len(statuses))
    return "\n".join(lines[1:])


def _rows(problems: list[Standing], with_topics: bool) -> list[str]:
    """The id comes late, since some are very long."""
    numbered = any(each.number for each in problems)
    difficulties = {name: paint(f"{name:6}", colour) for name, colour in DIFFICULTY_COLOURS.items()}
    # During an interview.
    difficulties[""] = "?     "
    statuses = {
        name: paint(f"{name or '?':6}", colour, dim=not colour)
        for name, colour in STATUS_COLOURS.items()
    }
    longest = max(len(each.id) for each in problems)
    room = COLUMNS - COLUMNS_BEFORE_ID - longest - 2
    rows = []
    for each in problems:
        number = (each.number or "") if numbered else each.position
        row = f"{number:>5}  {difficulties[each.difficulty]}  {statuses[each.status]}  {each.id}"
        if with_topics and (topics := _as_many_as_fit(each.topics, room)):
            row += " " * (longest - len(each.id) + 2) + paint(topics, dim=True)
        rows.append(row)
    return rows


def _as_many_as_fit(topics: tuple[str, ...], room: int) -> str:
    joined = (", ".join(topics[:count]) for count in range(len(topics), 0, -1))
    return next((each for each in joined if width(inert(each)) <= room), "")


def render_statement(problem: Statement, colour: bool) -> str:
    method = f"Or write it as the method `{problem.method}` of `class Solution`."
    examples = (f"{_example(problem, each)}\n{each.note}".strip() for each in problem.examples)
    limits = f"{problem.cpu_seconds:g} s of CPU time and {problem.memory_mib} MiB for each case"
    total = f"{problem.total_seconds:g} s for all cases together"
    parts = [
        f"# {f'{problem.number}. ' * bool(problem.number)}{problem.title}",
        ", ".join(filter(None, [f"`{problem.id}`", problem.difficulty, problem.pattern])),
        problem.statement,
        _fenced(_wrapped(problem.signature.split("\n")), "python") if problem.signature else "",
        method if problem.method else "",
        *problem.conventions,
        "## Examples",
        *examples,
        "## Constraints",
        "\n".join(f"- {line}" for line in (*problem.constraints, limits, total)),
    ]
    return render_markdown("\n\n".join(filter(None, parts)), colour)


def _example(problem: Statement, example: WorkedExample) -> str:
    display = example.display
    assert display
    if problem.kind == "program":
        # Each on its own and unadorned, so that it can be copied.
        return "\n\n".join(
            f"{each.title.capitalize()}:\n\n{_fenced([line or '' for (line,) in each.rows])}"
            for each in display.figures
        )
    figures = figure_lines(display)
    if display.remarks or display.method_calls:
        call, expected = call_lines(display), answer_lines("expected", display.expected)
        return _fenced([*_wrapped(call[:1]), *call[1:], *_wrapped(expected), *figures])
    equation = _fenced(_wrapped([f"{display.call} == {display.expected}"]), "python")
    return f"{equation}\n\n{_fenced(figures[1:])}" if figures else equation


def _wrapped(lines: list[str]) -> list[str]:
    return [each for line in lines for each in wrapped_code(line, CODE_COLUMNS)]


def _fenced(lines: list[str], language: str = "text") -> str:
    text, fence = "\n".join(lines), "```"
    while fence in text:
        fence += "`"
    return f"{fence}{language}\n{text}\n{fence}"


def render_markdown(markdown: str, colour: bool) -> str:
    """Piped output is the Markdown itself, which reads well and can be saved."""
    # A terminal would break the long lines of that within words.
    if not (colour or sys.stdout.isatty()):
        return inert(markdown)
    from rich.console import Console
    from rich.markdown import Markdown

    page = io.StringIO()
    columns = min(shutil.get_terminal_size().columns, 100)
    console = Console(file=page, width=columns, force_terminal=colour)
    console.print(Markdown(inert(markdown), code_theme="ansi_dark", hyperlinks=False))
    return page.getvalue().rstrip()


def render_checkup(checkup: Checkup) -> str:
    layers = [
        [
            mark(Verdict.ACCEPTED if layer in checkup.layers else Verdict.JUDGE_ERROR),
            layer,
            "on" if layer in checkup.layers else "off",
            paint(purpose, dim=True),
        ]
        for layer, purpose in LAYER_PURPOSES.items()
        # The one stands in for the other.
        if layer != ("kernel" if checkup.backend == "wasm" else "wasm")
    ]
    facts = {
        "Python": f"{checkup.python} on {checkup.platform}, {checkup.cores} cores",
        "Back end": "; ".join(filter(None, [checkup.backend, ", ".join(checkup.kernel_features)])),
        "Time limits": f"× {checkup.time_scale}" if checkup.time_scale else "not measured",
        "Cache": checkup.cache,
    }
    if checkup.backend == "wasm" and checkup.ok:
        facts["Time limits"] = "counted in fuel, at a fixed rate"
    elif checkup.grading_backend == "wasm":
        facts["Back end"] += "; wasm for `grade` and `--policy off`"
    return "\n".join(
        [
            paint(f"Ripple Judge {checkup.version}", bold=True),
            *table([[paint(name, dim=True), paint(fact)] for name, fact in facts.items()], "  "),
            "",
            *table(layers, "  "),
            *("\n  " + paint(note, "yellow") for note in checkup.notes),
        ]
    )
