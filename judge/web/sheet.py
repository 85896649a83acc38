"""Part of a pane, drawn whole from a template. It is one element, however much it shows."""

import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup
from nicegui.events import GenericEventArguments

from judge.report.growth_svg import plot
from judge.report.page import SOURCES, template_environment
from judge.sandbox.inside.protocol import OUTER_FRAMES
from judge.web.highlighting import highlighted_lines
from judge.web.widgets import markdown_as_html, markup


class Sheet:
    """A click on `<button data-do="NAME" data-value="3">` calls the action NAME with 3."""

    def __init__(self, template: str, **actions: Callable[[int], Any]) -> None:
        self._template, self._actions = template, actions
        self.element = markup("", "sheet")
        self.element.on("click", self._act, js_handler="(event) => sheetClicked(event, emit)")

    def show(self, **values: Any) -> None:
        """If the keyboard was on a button, it goes to that button again or else to `data-focus`."""
        if not self.element.is_deleted:
            self.element.content = _environment().get_template(self._template).render(**values)

    async def _act(self, event: GenericEventArguments) -> None:
        name, value = event.args
        if inspect.isawaitable(done := self._actions[name](int(value))):
            await done


@functools.cache
def _environment() -> jinja2.Environment:
    environment = template_environment(Path(__file__).parent / "templates", SOURCES)
    environment.filters["markdown"] = lambda source: Markup(markdown_as_html(source))
    environment.globals.update(
        plot=plot, outer_frames=OUTER_FRAMES, highlighted_lines=highlighted_lines
    )
    return environment
