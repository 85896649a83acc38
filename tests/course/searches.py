"""Solutions built from tests/fixtures/searches: one search, set up soundly or in some wrong way."""

from tests.support.sets import REPOSITORY

FOLDER = REPOSITORY / "tests/fixtures/searches"
FILES = {
    "chain-all-paths": "all_chains",
    "chain-path": "words",
    "chain-transform": "words",
    "cheapest-route": "graphs",
    "combination-lock": "lock",
    "crawl-depth": "graphs",
    "degrees-of-separation": "graphs",
    "far-knight": "knight",
    "fewest-walls": "walls",
    "gene-mutation": "words",
    "knight-moves": "knight",
    "nearest-zero": "nearest",
    "sliding-puzzle": "puzzle",
    "spreading-rot": "rot",
}


def source_of(problem, settings):
    parts = [(FOLDER / f"{name}.py").read_text("utf-8") for name in ("strategies", FILES[problem])]
    return "\n\n".join([f"SETTINGS = {settings!r}", *parts])


def marks_on_push(estimate, tie, order="listed", **others):
    return {
        "estimate": estimate,
        "weight": 1,
        "tie": tie,
        "order": order,
        "relaxes": False,
        "stop": "popped",
        "turns": None,
        **others,
    }


def a_star(estimate, tie, **others):
    """Sound, unless the estimate can be too high or `others` spoil it."""
    return marks_on_push(estimate, tie, relaxes=True, **others)


def greedy(estimate):
    return marks_on_push(estimate, "state", weight=1000)


def two_ended(turns, stop, estimate=None):
    return a_star(estimate, "fifo", turns=turns, stop=stop)
