"""The code editor. In the browser it saves itself, through `saving.py`: see editor.js."""

from collections.abc import Awaitable, Callable, Iterable
from pathlib import Path
from urllib.parse import quote

from nicegui import ui

# Importing it puts its build of CodeMirror into each page's import map.
from nicegui.elements.codemirror import CodeMirror  # noqa: F401

from judge.practice.solution_folder import Snapshot
from judge.web.workspace import Workspace

MODULES: list[str | Path] = ["line_marks.js", "python_editing.js", "synced_file.js"]


class Editor(ui.element, component="editor.js", dependencies=MODULES):
    def __init__(self, workspace: Workspace, name: str, file: Snapshot, starter: str) -> None:
        """`starter` is shown while there is no file, and nothing is written until it is edited."""
        super().__init__()
        self.props.update(
            name=name,
            address=f"/files/{workspace.id}/{quote(name, safe='')}",
            drafts=f"draft/{workspace.id}/{name}/",
            opened={"text": file.text if file.revision else starter, "revision": file.revision},
            starter=starter,
        )

    async def text(self) -> str:
        """As it is in the browser now, saved or not."""
        return str(await self.run_method("text", timeout=10) or "")

    def replace_text(self, text: str) -> None:
        """As if it were typed: it is saved, and undo brings the old text back."""
        self.run_method("replaceText", text)

    def mark_lines(self, lines: Iterable[int], message: str = "") -> None:
        """In place of earlier marks. A mark follows its line, and goes when that is edited.

        The numbers are those of the text that was last run. The message is shown under the first.
        """
        self.run_method("markLines", list(lines), message)

    def go_to_line(self, line: int) -> None:
        self.run_method("goToLine", line)

    def ask_for(self, action: str) -> None:
        """As if its key were pressed."""
        self.run_method("ask", action)

    def on_asked(self, handler: Callable[[str, str], Awaitable[None]]) -> None:
        """The handler gets the action and the text."""
        self.on("asked", lambda event: handler(event.args["action"], event.args["text"]))
