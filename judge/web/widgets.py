"""Plain HTML controls, styled by the same sheet as the explain page."""

from collections.abc import Callable
from typing import Any

from markdown_it import MarkdownIt
from nicegui import ui
from nicegui.elements.mixins.text_element import TextElement

from judge.report.text import inert


def box(classes: str = "", tag: str = "div", **attributes: Any) -> ui.element:
    """A container. An attribute's underscores become hyphens, as in `aria_label`."""
    element = ui.element(tag).classes(classes)
    _set(element, attributes)
    return element


def text(content: str, classes: str = "", tag: str = "span", **attributes: Any) -> TextElement:
    """Never read as markup, and control characters are spelt out."""
    element = TextElement(tag=tag, text=inert(content)).classes(classes)
    _set(element, attributes)
    return element


def button(
    label: str, on_click: Callable[[], Any] | None = None, classes: str = "", **attributes: Any
) -> TextElement:
    element = text(label, classes, "button", type="button", **attributes)
    return element.on("click", on_click, args=[]) if on_click else element


def link(label: str, address: str, classes: str = "", **attributes: Any) -> TextElement:
    return text(label, classes, "a", href=address, **attributes)


def markup(html: str, classes: str = "") -> ui.html:
    """Only for what a template has escaped, or a constant."""
    return ui.html(html, sanitize=False).classes(classes)


def markdown(source: str, classes: str = "") -> ui.html:
    return markup(markdown_as_html(source), f"prose {classes}")


def markdown_as_html(source: str) -> str:
    """HTML in the source stays text, and no picture is loaded."""
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
    return str(parser.render(inert(source)))


def _set(element: ui.element, attributes: dict[str, Any]) -> None:
    # Not as one string of props, which NiceGUI would parse.
    element.props.update({name.replace("_", "-"): value for name, value in attributes.items()})
