"""Part of a pane, drawn whole from a template. It is one element, however much it shows."""

import inspect
from collections.abc import Callable
from typing import Any

from nicegui.events import GenericEventArguments

from judge.web.templating import rendered
from judge.web.widgets import markup


class Sheet:
    """A click on `<button data-do="NAME" data-value="3">` calls the action NAME with 3."""

    def __init__(self, template: str, **actions: Callable[[int], Any]) -> None:
        self._template, self._actions = template, actions
        self.element = markup("", "sheet")
        self.element.on("click", self._act, js_handler="(event) => sheetClicked(event, emit)")

    def show(self, **values: Any) -> None:
        """If the keyboard was on a button, it goes to that button again or else to `data-focus`."""
        if not self.element.is_deleted:
            self.element.content = rendered(self._template, **values)

    async def _act(self, event: GenericEventArguments) -> None:
        name, value = event.args
        if inspect.isawaitable(done := self._actions[name](int(value))):
            await done
