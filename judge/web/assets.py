"""The styles and scripts of every page, each kind served as one file."""

from pathlib import Path

from fastapi import APIRouter, Response

from judge.report import run_player
from judge.report.page import joined_sources

STATIC = Path(__file__).parent / "static"
RINGS = (
    '<circle cx="16" cy="16" r="14.5" opacity=".3"/><circle cx="16" cy="16" r="9" opacity=".65"/>'
    '<circle cx="16" cy="16" r="3.5"/>'
)
ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32" fill="none" stroke="#3b82e6" '
    f'stroke-width="3">{RINGS}</svg>'
)
HEAD = '<link rel="stylesheet" href="/workspace.css"><script src="/workspace.js"></script>'


def routes() -> APIRouter:
    router = APIRouter()
    style = joined_sources(["base.css", "display.css", run_player.STYLE]) + _joined("css")
    script = run_player.player_script() + joined_sources(["explain/keys.js"]) + _joined("js")

    @router.get("/workspace.css")
    async def styles() -> Response:
        return Response(style, media_type="text/css")

    @router.get("/workspace.js")
    async def scripts() -> Response:
        return Response(script, media_type="text/javascript")

    return router


def _joined(suffix: str) -> str:
    """The frame's comes first, so that a page's own may override it."""
    paths = sorted(STATIC.glob(f"*.{suffix}"), key=lambda path: (path.stem != "frame", path.name))
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)
