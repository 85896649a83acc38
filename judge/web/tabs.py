"""Tabs that switch in the browser, with no wait for the server. static/tabs.js does that."""

from collections.abc import Callable
from typing import Any

from nicegui import ui

from judge.web.widgets import box, button


class Tabs:
    def __init__(self, label: str, classes: str) -> None:
        self._tabs: dict[str, ui.element] = {}
        with box(f"card tabs {classes}", "section", aria_label=label) as self._card:
            self._list = box("tab-list", role="tablist", aria_label=label)

    def __contains__(self, name: str) -> bool:
        return name in self._tabs

    def add(self, name: str) -> ui.element:
        """Returns its panel. The first is shown."""
        is_first = not self._tabs
        with self._card:
            panel = box("tab-panel", role="tabpanel", aria_label=name, tabindex=0)
        panel.props["hidden"] = not is_first
        with self._list:
            self._tabs[name] = button(
                name,
                role="tab",
                aria_controls=panel.html_id,
                aria_selected=str(is_first).lower(),
                tabindex=0 if is_first else -1,
            )
        return panel

    def show(self, name: str) -> None:
        tab = self._tabs[name]
        tab.client.run_javascript(f"showTab(getHtmlElement({tab.id}))")

    def on_shown(self, name: str, handler: Callable[[], Any]) -> None:
        self._tabs[name].on("shown", handler, args=[])
