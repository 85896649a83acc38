"""The page of `judge explain`."""

from typing import Any

from msgspec.structs import replace

from judge.grading.results import Call, Report
from judge.problem.display.calls import Got, display_of
from judge.problem.display.records import Display
from judge.problem.spec import Spec
from judge.report.explanation import Subject
from judge.report.page import Page

SCRIPTS = ("dom", "wording", "panels", "graph_layout", "graph", "cells", "player", "main")
SEARCH_TITLES = {
    "breadth-first": "Breadth-first search",
    "floods": "Flood fill",
    "two-ended": "Two-ended search",
    "zero-one": "0-1 breadth-first search",
    "dijkstra": "Dijkstra's algorithm",
    "a-star": "A* search",
}


def render_explanation(
    spec: Spec, subject: Subject, report: Report | None, trace: dict[str, Any]
) -> str:
    call = _call_on(subject, report)
    page = Page(
        "explain/page.html",
        styles=["explain/page.css", "explain/graph.css"],
        scripts=[f"explain/{name}.js" for name in SCRIPTS],
    )
    return page.render(
        title=spec.title,
        search_title=SEARCH_TITLES[trace["search"]],
        source=subject.describe(report),
        shown=_display(spec, subject, call),
        call=call,
        witness=getattr(call, "witness", None),
        message=_message(report, call),
        report=report,
        trace=trace,
    )


def _call_on(subject: Subject, report: Report | None) -> Call | None:
    """What the solution did with the input that is played, if the report tells."""
    calls = [report.counterexample, *(case.call for case in report.cases)] if report else []
    return next((call for call in calls if call and call.args == subject.args), None)


def _display(spec: Spec, subject: Subject, call: Call | None) -> Display:
    if not (shown := call and call.display):
        got = Got(text=call.got_text if call else None)
        shown = display_of(spec.signature, subject.args, subject.expected, got)
    if all(each.kind == "grid" and each.role == "input" for each in shown.figures):
        # The player draws that grid, and should not be pushed down the page by a second one.
        return replace(shown, figures=())
    return shown


def _message(report: Report | None, call: Call | None) -> str:
    """Empty where it would only repeat the two values."""
    if report is None or report.accepted:
        return ""
    if call is None:
        return report.message
    return "" if call.repeats_values else call.message
