"""Runs one case, and tells each step of it. `judge.recording.records` has the form of it all."""

import json
import os
from typing import Any, NoReturn

from judge.sandbox.inside import protocol
from judge.sandbox.inside.analysis.recording.outline import Outline
from judge.sandbox.inside.analysis.recording.tracer import Tracer
from judge.sandbox.inside.child import Child


def perform(child: Child, job: tuple[Any, ...], sources: tuple[tuple[int, str], ...]) -> None:
    """Each source comes with the number of lines before it."""

    def finish(ending: str, text: str | None = None) -> NoReturn:
        child.tell({"part": "end", "ending": ending, "text": text})
        # An exception could be caught by the solution, which would then go on.
        os._exit(protocol.FINISHED_STATUS)

    def on_reply(encoded: bytes) -> None:
        reply = json.loads(encoded)
        value = reply.get("value")
        is_failure = reply["kind"] not in ("returned", "malformed", "not_plain_data")
        finish("failed" if is_failure else "finished", value if isinstance(value, str) else None)

    outline = Outline(sources)
    child.tell({"part": "indexing", "pointers": outline.pointers, "lookups": outline.lookups})
    child.wrap_entry = Tracer(outline, child.tell, finish).wrap
    child.call_each(protocol.CallJob(*job), on_reply)
