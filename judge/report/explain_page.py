"""The page of `judge explain`."""

from typing import Any

import msgspec
from msgspec.structs import replace

from judge.feedback.repair.patches import patch_lines
from judge.grading.results import Call, Report
from judge.problem.display.calls import Got, display_of
from judge.problem.display.records import Display
from judge.problem.spec import Spec
from judge.recording.records import Recording
from judge.report import run_player
from judge.report.explanation import Subject, played
from judge.report.page import Page

STYLES = ("explain/page.css", "explain/graph.css")
SEARCH_SCRIPTS = ("wording", "panels", "graph_layout", "graph", "cells", "player", "search")
LONGEST_WITNESS, WITNESS_END = 140, 30
SEARCH_TITLES = {
    "breadth-first": "Breadth-first search",
    "floods": "Flood fill",
    "two-ended": "Two-ended search",
    "zero-one": "0-1 breadth-first search",
    "dijkstra": "Dijkstra's algorithm",
    "a-star": "A* search",
}


def render_explanation(
    spec: Spec,
    subject: Subject,
    report: Report | None,
    trace: dict[str, Any] | None,
    recording: Recording | None = None,
) -> str:
    call, what = subject.call_in(report), played(recording, trace)
    has_run, witness = what == "your code", getattr(call, "witness", None)
    styles = [*STYLES, *[run_player.STYLE] * has_run]
    library = run_player.player_script() if has_run else ""
    return Page("explain/page.html", styles, _scripts(bool(trace)), library).render(
        title=spec.title,
        search_title=trace and SEARCH_TITLES[trace["search"]],
        source=subject.describe(report, what),
        shown=_display(spec, subject, call),
        call=call,
        witness=witness,
        folded_witness=_folded(witness or ""),
        message=_message(report, call),
        report=report,
        patch=patch_lines(report.repair.patch) if report and report.repair else (),
        trace=trace,
        recording=msgspec.to_builtins(recording, str_keys=True) if has_run else None,
    )


def render_search(title: str, trace: dict[str, Any]) -> str:
    """The correct search alone, for a frame in another page."""
    page = Page("explain/framed.html", [*STYLES, "explain/framed.css"], _scripts(has_search=True))
    search_title = SEARCH_TITLES[trace["search"]]
    return page.render(title=title, search_title=search_title, trace=trace, report=None)


def _scripts(has_search: bool) -> list[str]:
    names = ["dom", "keys", *SEARCH_SCRIPTS * has_search, "views"]
    return [f"explain/{name}.js" for name in names]


def _folded(witness: str) -> str:
    """Its start and its end, or nothing if it is short enough to show whole."""
    if len(witness) <= LONGEST_WITNESS:
        return ""
    start, end = witness[:WITNESS_END], witness[-WITNESS_END:]
    return f"{start.rpartition(' ')[0] or start} … {end.partition(' ')[2] or end}"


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
    if call and call.is_unchecked:
        return call.message
    if report is None or report.accepted:
        return ""
    if call is None:
        return report.message
    return "" if call.repeats_values else call.message
