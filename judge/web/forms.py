"""Forms from templates. The browser keeps their fields, so no update can undo what was typed."""

from collections.abc import Callable
from typing import Any

from judge.web.widgets import box, markup

FIELDS = "emit(Object.fromEntries(new FormData(event.target.closest('form'))))"


def form(
    html: str, handler: Callable[[dict[str, str]], Any], classes: str = "", live: bool = False
) -> None:
    """The handler gets the fields when the form is sent, or at every change if it is `live`."""

    def on_event(event: Any) -> Any:
        return handler({str(name): str(value) for name, value in event.args.items()})

    with box(classes) as holder:
        markup(html)
    holder.on("submit", on_event, js_handler=f"(event) => {{ event.preventDefault(); {FIELDS} }}")
    if live:
        holder.on("input", on_event, js_handler=f"(event) => {FIELDS}")
