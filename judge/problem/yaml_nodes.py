"""YAML as a tree of untyped text with line numbers, read under limits."""

import re
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

import yaml
from yaml.composer import Composer
from yaml.resolver import BaseResolver

from judge.errors import LocatedError
from judge.storage.encoding import decode_text

MAX_NESTING = 40
MAX_VALUES = 200_000
TOO_DEEP = f"This is nested over {MAX_NESTING} deep. Flatten it."
TOO_MANY = (
    f"With its aliases written out, the file holds over {MAX_VALUES:,} values. "
    "Make large data with a generator."
)
SYNTAX_SLIPS = (
    (r"^ *\t", "This line is indented with a tab, which YAML forbids. Use spaces."),
    (r"(^ *|[:-])\u00a0", "This line holds a no-break space (U+00A0). Use ordinary spaces."),
    (r"^```", "This line is a Markdown code fence. Remove it."),
)


class Document(NamedTuple):
    path: Path
    root: yaml.Node

    def line_of(self, *path: str | int) -> int:
        """The line of the value at this path, or of as much of the path as there is."""
        node = shown = self.root
        for step in path:
            if isinstance(node, yaml.MappingNode):
                places = {key.value: (key, item) for key, item in node.value}
            elif isinstance(node, yaml.SequenceNode):
                places = {position: (item, item) for position, item in enumerate(node.value)}
            else:
                places = {}
            if step not in places:
                return line_at(node)
            shown, node = places[step]
        return line_at(shown)


def line_at(place: yaml.Node) -> int:
    return place.start_mark.line + 1


def parse_yaml(path: Path, data: bytes) -> Document:
    text = decode_text(data)
    try:
        root = _LimitedComposer(path, text).get_single_node()
    except yaml.MarkedYAMLError as error:
        raise LocatedError(path, *_syntax_fault(error, text)) from None
    except yaml.YAMLError as error:
        position = getattr(error, "position", 0)
        line = text.encode()[:position].count(b"\n") + 1
        raise LocatedError(path, line, "This holds a control character. Remove it.") from None
    if root is None:
        raise LocatedError(path, 1, "The file is empty. Write its keys, or remove it.")
    return Document(path, root)


def _syntax_fault(error: yaml.MarkedYAMLError, text: str) -> tuple[int, str]:
    """The parser often notices a fault a line late, or at the end of the file."""
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    opened = error.context_mark.line + 1 if error.context_mark else line
    if "another document" in (error.problem or ""):
        return line, "A second document starts here. Keep one in a file."
    if "nesting depth" in (error.problem or ""):
        return line, TOO_DEEP
    lines = text.split("\n")
    for suspect in line, opened, line - 1:
        written = "".join(lines[suspect - 1 : suspect])
        for symptom, cause in SYNTAX_SLIPS:
            if re.search(symptom, written):
                return suspect, cause
    if "quoted scalar" in (error.context or "") and "escape" not in (error.problem or ""):
        return opened, "The quote that opens here is never closed. Close it."
    inside = f", in the brackets from line {opened}" if "flow" in (error.context or "") else ""
    advice = "Check the indentation, and quote any text that holds `: `, `[` or `{`."
    return line, f"This is not valid YAML: {error.problem}{inside}. {advice}"


class _LimitedComposer(Composer, BaseResolver):
    """PyYAML's composer in Python, since the one in C cannot be stopped at a depth."""

    def __init__(self, path: Path, text: str) -> None:
        Composer.__init__(self)
        BaseResolver.__init__(self)
        parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)(text)
        self.check_event, self.get_event = parser.check_event, parser.get_event
        self.peek_event = parser.peek_event
        self._path, self._depth, self._values = path, 0, 0

    def compose_node(self, parent: yaml.Node | None, index: yaml.Node | int | None) -> yaml.Node:
        event = self.peek_event()
        self._depth += 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors or not self.anchors[event.anchor].end_mark:
                self._fail(event, f"`*{event.anchor}` names no finished anchor. Define it first.")
            self._count(event, self.anchors[event.anchor].value, self._depth)
        elif event.tag is not None:
            self._fail(
                event,
                f"Tags such as `{event.tag}` are not allowed. Write a plain value, or quote it.",
            )
        else:
            # YAML lets an anchor be defined again, though PyYAML does not.
            self.anchors.pop(event.anchor, None)
            self._count(event, getattr(event, "value", ""), self._depth)
        node = super().compose_node(parent, index)
        self._depth -= 1
        return node

    def _count(self, event: Any, value: str | list[Any], depth: int) -> None:
        self._values += 1 + (len(value) // 100 if isinstance(value, str) else 0)
        if depth > MAX_NESTING:
            self._fail(event, TOO_DEEP)
        if self._values > MAX_VALUES:
            self._fail(event, TOO_MANY)
        for item in () if isinstance(value, str) else value:
            for inner in item if isinstance(item, tuple) else (item,):
                self._count(event, inner.value, depth + 1)

    def _fail(self, event: Any, cause: str) -> NoReturn:
        raise LocatedError(self._path, line_at(event), cause)
