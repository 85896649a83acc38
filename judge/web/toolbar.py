"""Run, Submit and Cancel, and the progress between them."""

from judge.web.editor import Editor
from judge.web.judging import Action, Judged, Judging
from judge.web.widgets import box, button, text


def toolbar(editor: Editor, judging: Judging) -> None:
    # `data-finished` counts the runs that have ended, for whoever waits on the page.
    with box("toolbar", data_finished=0) as bar:
        progress = text("", "progress", role="status")
        cancel = button("Cancel", None, "cancel", aria_keyshortcuts="Control+.")
        cancel.on("click", js_handler=f"() => getElement({editor.id}).cancel()")
        for action, classes, keys in ("run", "", "Enter"), ("submit", "primary", "Shift+Enter"):
            ask = f"() => getElement({editor.id}).ask('{action}')"
            control = button(action.title(), None, classes, aria_keyshortcuts=f"Control+{keys}")
            with control.on("click", js_handler=ask):
                text("", f"keys {action}-keys", "kbd", aria_hidden="true")

    def show(status: str) -> None:
        progress.text = status[:1].upper() + status[1:]
        bar.props["aria-busy"] = str(bool(status)).lower()
        cancel.props["hidden"] = not status

    def finish() -> None:
        show("")
        bar.props["data-finished"] += 1

    def on_judged(judged: Judged) -> None:
        if judged.is_final:
            finish()

    async def on_asked(action: str, source: str) -> None:
        known: Action = "submit" if action == "submit" else "run"
        await judging.start(known, source)

    show("")
    editor.on_asked(on_asked)
    editor.on("cancelled", judging.cancel)
    judging.on_progress.append(show)
    judging.on_judged.append(on_judged)
    judging.on_stopped.append(lambda _: finish())
