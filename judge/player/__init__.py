"""The search player: runs a problem's picture by BFS, Dijkstra or A*, as data for a page.

This runs in the problem's process, so it uses the standard library alone.
"""

from collections.abc import Sequence
from typing import Any

from judge.player.cells import draw_cells
from judge.player.graph import draw_graph
from judge.player.names import Names, legible
from judge.player.picture import Findings, read_picture
from judge.player.search import Search
from judge.problem.code import ProblemCode

PATH_ENDS_SHOWN = 8


def trace_picture(code: ProblemCode, arguments: Sequence[Any]) -> dict[str, Any]:
    """For `ProblemProcess.call`: a picture holds functions, so it cannot leave that process."""
    return trace(code.function("picture")(*code.arguments(arguments)))


def trace(description: object) -> dict[str, Any]:
    picture = read_picture(description)
    search = Search(picture)
    search.run()
    names = Names(picture.label, search.visits)
    path = [visit.state for visit in search.path]
    if len(path) > 2 * PATH_ENDS_SHOWN:
        del path[PATH_ENDS_SHOWN:-PATH_ENDS_SHOWN]
    drawing = draw_graph(search, names) if picture.layout == "graph" else draw_cells(search, names)
    return {
        "search": picture.search,
        "layout": picture.layout,
        "weighted": picture.weighted,
        "words": picture.words,
        "note": picture.note,
        "within": picture.within,
        "ending": search.ending,
        "conclusion": _conclusion(search),
        "cost": search.cost,
        "path": [names.id_of(state) for state in path],
        "path_length": len(search.path),
        "path_count": f"{search.path_count:,}",
        "frames": search.timeline.as_data(names),
        "drawing": drawing,
        "labels": names.labels,
    }


def _conclusion(search: Search) -> str:
    """The problem's answer in its own words. A search that was cut short has none to give."""
    if not search.picture.conclusion or search.ending == "cut":
        return ""
    costs = {state: visit.cost for state, visit in search.visits.items()}
    findings = Findings(search.cost, costs, search.path_count, search.timeline.frames[-1].flood)
    return legible(search.picture.conclusion(findings), width=600)
