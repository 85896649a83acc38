"""YAML as a tree of untyped text with line numbers, read under limits."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NoReturn

import yaml

from judge.errors import LocatedError
from judge.storage.encoding import decode_text

MAX_NESTING = 40
MAX_VALUES = 200_000
TOO_DEEP = f"This is nested over {MAX_NESTING} deep. Flatten it."
SYNTAX_SLIPS = (
    (r"^ *\t", "This line is indented with a tab, which YAML forbids. Use spaces."),
    (r"(^ *|[:-])\u00a0", "This line holds a no-break space (U+00A0). Use ordinary spaces."),
    (r"^```", "This line is a Markdown code fence. Remove it."),
)


@dataclass(slots=True)
class Node:
    line: int
    text: str | None = None
    quoted: bool = False
    items: list["Node"] | None = None
    entries: dict[str, "Node"] | None = None
    key_lines: dict[str, int] = field(default_factory=dict)
    # With aliases written out.
    size: int = 1
    depth: int = 1

    def line_of(self, *path: str | int) -> int:
        """The line of the value at this path, or of as much of the path as there is."""
        if path and isinstance(path[0], str) and self.entries and path[0] in self.entries:
            inner = self.entries[path[0]]
            return inner.line_of(*path[1:]) if path[1:] else self.key_lines[path[0]]
        if path and isinstance(path[0], int) and self.items and path[0] < len(self.items):
            return self.items[path[0]].line_of(*path[1:])
        return self.line


def parse_yaml(path: Path, data: bytes) -> Node:
    text = decode_text(data)
    try:
        loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)(text)
        return _Composer(path, loader).document()
    except yaml.MarkedYAMLError as error:
        raise LocatedError(path, *_syntax_fault(error, text)) from None
    except yaml.YAMLError as error:
        position = getattr(error, "position", 0)
        line = text.encode()[:position].count(b"\n") + 1
        raise LocatedError(path, line, "This holds a control character. Remove it.") from None


def _syntax_fault(error: yaml.MarkedYAMLError, text: str) -> tuple[int, str]:
    """The parser often notices a fault a line late, or at the end of the file."""
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    opened = error.context_mark.line + 1 if error.context_mark else line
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


class _Composer:
    """Builds nodes from parser events, so nothing is constructed, and no alias is expanded."""

    def __init__(self, path: Path, loader: yaml.SafeLoader) -> None:
        self._path = path
        self._next: Callable[[], Any] = loader.get_event
        self._anchors: dict[str, Node] = {}
        self._values = 0

    def document(self) -> Node:
        self._next()
        if isinstance(self._next(), yaml.StreamEndEvent):
            raise LocatedError(self._path, 1, "The file is empty. Write its keys, or remove it.")
        root = self._node(self._next(), 1)
        self._next()
        if not isinstance(after := self._next(), yaml.StreamEndEvent):
            self._fail(after, "A second document starts here. Keep one in a file.")
        return root

    def _node(self, event: Any, depth: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                self._fail(event, f"`*{event.anchor}` names no finished anchor. Define it first.")
            node = self._anchors[event.anchor]
            self._count(event, node.size, depth + node.depth)
            return node
        if event.tag is not None:
            self._fail(event, f"Tags such as `{event.tag}` are not allowed. Write a plain value.")
        before = self._values
        self._count(event, 1, depth)
        node = Node(event.start_mark.line + 1)
        if isinstance(event, yaml.ScalarEvent):
            node.text, node.quoted = event.value, bool(event.style)
            self._count(event, len(event.value) // 100, depth)
        elif isinstance(event, yaml.SequenceStartEvent):
            node.items = []
            while not isinstance(inner := self._next(), yaml.SequenceEndEvent):
                node.items.append(self._node(inner, depth + 1))
        else:
            self._read_entries(node, depth)
        node.size = self._values - before
        if children := node.items or (node.entries or {}).values():
            node.depth = 1 + max(child.depth for child in children)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _read_entries(self, node: Node, depth: int) -> None:
        node.entries = {}
        while not isinstance(event := self._next(), yaml.MappingEndEvent):
            key = self._node(event, depth + 1)
            if key.text is None:
                self._fail(event, "A key must be a word, not a list or a mapping.")
            if key.text in node.entries:
                first = node.key_lines[key.text]
                self._fail(event, f"The key `{key.text}` is already on line {first}. Keep one.")
            node.entries[key.text] = self._node(self._next(), depth + 1)
            node.key_lines[key.text] = key.line

    def _count(self, event: Any, values: int, depth: int) -> None:
        self._values += values
        if depth > MAX_NESTING:
            self._fail(event, TOO_DEEP)
        if self._values > MAX_VALUES:
            self._fail(
                event,
                f"With its aliases written out, the file holds over {MAX_VALUES:,} values. "
                "Make large data with a generator.",
            )

    def _fail(self, event: Any, cause: str) -> NoReturn:
        raise LocatedError(self._path, event.start_mark.line + 1, cause)
