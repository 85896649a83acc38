"""Adds to a spec's text, and leaves its comments and layout as they are."""

import json

from yaml import MappingNode, Node, ScalarNode, SequenceNode

Place = tuple[int, int]


def with_item(text: str, sequence: SequenceNode, item: str) -> str:
    """`item` is one line of YAML."""
    return _with_last(text, sequence, item if sequence.flow_style else f"- {item}")


def with_entry(text: str, mapping: MappingNode, key: str, value: str) -> str:
    """It replaces a scalar that is there. A value in block style starts with a line break."""
    if old := entry(mapping, key):
        return _spliced(text, _start_of(old), _end_of(old), value)
    return _with_last(text, mapping, f"{key}:{' ' * (value[0] != chr(10))}{value}")


def entry(mapping: Node, key: str) -> Node | None:
    return next((value for name, value in mapping.value if name.value == key), None)


def _with_last(text: str, collection: MappingNode | SequenceNode, written: str) -> str:
    last = _last_in(collection)
    if collection.flow_style:
        line, column = _end_of(last) if last else _start_of(collection)
        place = line, column + (not last)
        return _spliced(text, place, place, f", {written}" if last else written)
    lines, end = text.split("\n"), _end_of(collection)
    # A block scalar ends at the start of the line after its last.
    after = end[0] + bool(lines[end[0]][: end[1]].strip())
    margin = " " * _margin_of(collection, lines)
    lines[after:after] = [margin + each for each in written.split("\n")]
    return "\n".join(lines)


def _margin_of(block: MappingNode | SequenceNode, lines: list[str]) -> int:
    if isinstance(block, MappingNode):
        return _start_of(block.value[0][0])[1]
    # Its own mark may be at an anchor, or after the first dash.
    first = next(line for line in lines[_start_of(block)[0] :] if line.lstrip().startswith("-"))
    return len(first) - len(first.lstrip())


def _last_in(collection: Node) -> Node | None:
    items = [each[1] if isinstance(collection, MappingNode) else each for each in collection.value]
    return items[-1] if items else None


def _start_of(node: Node) -> Place:
    return node.start_mark.line, node.start_mark.column


def _end_of(node: Node) -> Place:
    """A block's own mark lies after any comments that follow it, so its last value's is taken."""
    if isinstance(node, ScalarNode) or getattr(node, "flow_style", False):
        return node.end_mark.line, node.end_mark.column
    is_mapping = isinstance(node, MappingNode)
    # An alias has the marks of its anchor, so the last is not always the furthest.
    return max(_end_of(part) for each in node.value for part in (each if is_mapping else [each]))


def _spliced(text: str, start: Place, end: Place, written: str) -> str:
    lines = text.split("\n")
    middle = lines[start[0]][: start[1]] + written + lines[end[0]][end[1] :]
    return "\n".join([*lines[: start[0]], middle, *lines[end[0] + 1 :]])


def as_yaml(value: object) -> str:
    """JSON, but for what YAML refuses or folds, and for JSON's surrogate pairs, which it lacks."""
    return "".join(
        each if each.isprintable() else each.encode("unicode_escape").decode()
        for each in json.dumps(value, ensure_ascii=False)
    )
