"""The editor's way to its file. Plain requests, so that they outlive the page's socket."""

import asyncio
import difflib
from typing import Any, Literal

import msgspec
from fastapi import APIRouter, Request, Response

from judge.errors import InputError
from judge.practice.solution_folder import Changed, SolutionFolder
from judge.web.workspace import Workspace

Answer = tuple[int, dict[str, Any]]


class Edit(msgspec.Struct, frozen=True):
    # The revision that the editor last had from the file.
    base: str
    # None if nothing was typed since.
    text: str | None = None
    # Settles a conflict with the revision `base`. The other text is kept in a copy.
    keep: Literal["editor", "file"] | None = None


def routes(workspace: Workspace) -> APIRouter:
    router = APIRouter()

    @router.post(f"/files/{workspace.id}/{{name}}")
    async def synchronise(name: str, request: Request) -> Response:
        try:
            edit = msgspec.json.decode(await request.body(), type=Edit)
            status, answer = await asyncio.to_thread(_apply, workspace.solutions, name, edit)
        except (InputError, msgspec.DecodeError, UnicodeError) as error:
            status, answer = 422, {"error": str(error).encode(errors="replace").decode()}
        return Response(msgspec.json.encode(answer), status, media_type="application/json")

    return router


def _apply(solutions: SolutionFolder, name: str, edit: Edit) -> Answer:
    if edit.text is None:
        now = solutions.read(name)
        text = None if now.revision == edit.base else now.text
        return 200, {"revision": now.revision, "text": text}
    if edit.keep == "file":
        now, copy = solutions.read(name), solutions.keep_copy(name, edit.text)
        return 200, {"revision": now.revision, "text": now.text, "copy": copy}
    try:
        answer = {}
        if edit.keep and (now := solutions.read(name)).revision == edit.base:
            answer["copy"] = solutions.keep_copy(name, now.text)
        return 200, {"revision": solutions.save(name, edit.text, edit.base).revision, **answer}
    except Changed as changed:
        now = changed.now
        lines = difflib.unified_diff(_lines(now.text), _lines(edit.text), n=2, lineterm="")
        return 200, {"revision": now.revision, "text": now.text, "conflict": list(lines)[2:]}


def _lines(text: str) -> list[str]:
    return text.removesuffix("\n").split("\n")
