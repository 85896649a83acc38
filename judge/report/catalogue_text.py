"""Problems, and the machine's check-up, as terminal text."""

import io
import shutil

from judge.grading.results import Verdict
from judge.practice.course import Standing
from judge.practice.doctor import Checkup
from judge.problem.display.layout import display_lines, figure_lines
from judge.problem.statement import Statement, WorkedExample
from judge.report.text import inert, paint, table
from judge.report.verdict_text import mark

DIFFICULTY_COLOURS = {"easy": "green", "medium": "yellow", "hard": "red"}
LAYER_PURPOSES = {
    "policy": "refuses introspection, eval, files and most modules",
    "process": "a fresh child for each case, apart from the answers",
    "limits": "CPU time, memory and output, measured from outside",
    "kernel": "no files, sockets, new processes or signals",
}


def render_list(problems: list[Standing]) -> str:
    header = [paint(title, dim=True) for title in ("#", "Id", "Difficulty", "Status", "Topics")]
    rows = [
        [
            str(each.order),
            paint(each.id, bold=True),
            paint(each.difficulty, DIFFICULTY_COLOURS[each.difficulty]),
            _status(each),
            paint(", ".join(each.topics)),
        ]
        for each in problems
    ]
    return "\n".join(table([header, *rows]))


def _status(standing: Standing) -> str:
    if standing.status == "solved":
        return paint("solved", "green")
    if standing.status == "tried":
        return paint(f"tried ×{standing.attempts}", "yellow")
    return paint(standing.status or "unknown", dim=True)


def render_statement(problem: Statement, colour: bool) -> str:
    method = f"Or write it as the method `{problem.method}` of `class Solution`."
    examples = (f"{_example(problem, each)}\n{each.note}".strip() for each in problem.examples)
    limits = f"{problem.cpu_seconds:g} s of CPU time and {problem.memory_mib} MiB for each case"
    total = f"{problem.total_seconds:g} s for all cases together"
    parts = [
        f"# {problem.title}",
        f"`{problem.id}`, {problem.difficulty}",
        problem.statement,
        _fenced([problem.signature], "python") if problem.signature else "",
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
    if display.remarks or display.method_calls:
        return _fenced(display_lines(display))
    equation = _fenced([f"{display.call} == {display.expected}"], "python")
    return f"{equation}\n\n{_fenced(figure_lines(display)[1:])}" if display.figures else equation


def _fenced(lines: list[str], language: str = "text") -> str:
    text, fence = "\n".join(lines), "```"
    while fence in text:
        fence += "`"
    return f"{fence}{language}\n{text}\n{fence}"


def render_markdown(markdown: str, colour: bool) -> str:
    """Plain output is the Markdown itself, which reads well and can be saved."""
    if not colour:
        return inert(markdown)
    from rich.console import Console
    from rich.markdown import Markdown

    page = io.StringIO()
    width = min(shutil.get_terminal_size().columns, 100)
    console = Console(file=page, width=width, force_terminal=True)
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
    ]
    facts = {
        "Python": f"{checkup.python} on {checkup.platform}, {checkup.cores} cores",
        "Back end": "; ".join(filter(None, [checkup.backend, ", ".join(checkup.kernel_features)])),
        "Time limits": f"× {checkup.time_scale}" if checkup.time_scale else "not measured",
        "Cache": checkup.cache,
    }
    return "\n".join(
        [
            paint(f"Ripple Judge {checkup.version}", bold=True),
            *table([[paint(name, dim=True), paint(fact)] for name, fact in facts.items()], "  "),
            "",
            *table(layers, "  "),
            *("\n  " + paint(note, "yellow") for note in checkup.notes),
        ]
    )
