"""The player of recordings, for any page to embed."""

from judge.report.page import joined_sources

STYLE = "run/run.css"
PARTS = (
    *("history", "values", "scene", "containers", "nodes", "node_layout", "node_figure"),
    *("state_view", "source_view", "captions", "stack_view", "transport", "mount"),
)


def player_script() -> str:
    """It declares `mountRun`, and nothing else."""
    body = joined_sources(["explain/dom.js", *(f"run/{name}.js" for name in PARTS)])
    return f"const mountRun = (() => {{\n{body}\nreturn mountRun;\n}})();\n"
