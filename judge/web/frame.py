"""What surrounds every page: the navigation and the theme."""

import contextlib
from collections.abc import Iterator
from urllib.parse import quote

from nicegui import ui

from judge.report.text import inert
from judge.web import assets
from judge.web.widgets import box, link, markup, text

# By their addresses.
SECTIONS = {"/": "Problems", "/review": "Review", "/interview": "Interview"}
# Finding a solution among hundreds of files may take longer than NiceGUI's 3 s.
PAGE_SECONDS = 60
LOGO = f'<svg class="logo" viewBox="0 0 32 32" aria-hidden="true">{assets.RINGS}</svg>'
THEME_ICON = (
    '<svg class="icon" viewBox="0 0 16 16"><path fill-rule="evenodd" '
    'd="M8 1a7 7 0 1 0 0 14A7 7 0 0 0 8 1zm0 1.5v11a5.5 5.5 0 0 1 0-11z"/></svg>'
)


def problem_address(problem: str) -> str:
    return f"/problems/{quote(problem, safe='')}"


@contextlib.contextmanager
def frame(title: str, section: str | None = None, fills_window: bool = False) -> Iterator[None]:
    """What is built in the block goes into `<main>`. `section` is a key of SECTIONS."""
    ui.add_head_html(assets.HEAD)
    ui.page_title(f"{inert(title)} · Ripple Judge")
    with box("frame fills-window" if fills_window else "frame"):
        with box("top-bar", "header"):
            with box("brand", "a", href="/", aria_label="Ripple Judge"):
                markup(LOGO)
                text("Ripple Judge")
            with box(tag="nav", aria_label="Sections"):
                for address, name in SECTIONS.items():
                    link(name, address, aria_current="page" if address == section else "false")
            label = "Switch between light and dark"
            with box("theme-switch quiet", "button", type="button", title=label, aria_label=label):
                markup(THEME_ICON)
        with box(tag="main"):
            yield


def error_page(heading: str, message: str, status: int) -> None:
    ui.context.client.status_code = status
    with frame(heading), box("card error-page"):
        text(heading, tag="h1")
        text(message, "muted", "p")
        link("Back to the problems", "/")
