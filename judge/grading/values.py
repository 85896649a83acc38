"""Values as short text for people, and how large they are."""

from typing import Any

import msgspec

MAX_DEPTH = 20
BYTES_FOR_MARK = {b"[": 128, b"{": 240, b",": 48, b":": 48, b'"': 40}


def brief(value: Any, room: int = 60) -> str:
    """Python syntax, cut short at about `room` characters."""
    if isinstance(value, str):
        quoted = msgspec.json.encode(value[: max(room, 20)]).decode()
        return quoted if len(value) <= max(room, 20) else f"{quoted}… ({len(value):,} characters)"
    if isinstance(value, list):
        return f"[{_brief_items([('', item) for item in value[:room]], len(value), room)}]"
    if isinstance(value, tuple):
        return f"({brief(list(value), room)[1:-1]}{',' * (len(value) == 1)})"
    if isinstance(value, dict):
        items = [(f"{brief(key, room)}: ", value[key]) for key in list(value)[:room]]
        return f"{{{_brief_items(items, len(value), room)}}}"
    text = repr(value)
    return text if len(text) <= max(room, 40) else f"{text[:40]}…"


def _brief_items(items: list[tuple[str, Any]], count: int, room: int) -> str:
    shown: list[str] = []
    for label, item in items:
        if room <= 2:
            break
        shown.append(label + brief(item, room - 2))
        room -= len(shown[-1]) + 2
    if len(shown) < count:
        shown.append(f"… {count - len(shown):,} more")
    return ", ".join(shown)


def call_text(function: str, args: dict[str, Any], room: int = 240) -> str:
    return f"{function}({', '.join(brief(value, room) for value in args.values())})"


def is_shallow(value: Any, depth: int = MAX_DEPTH) -> bool:
    """Whether the value can be passed around without a thought for recursion limits."""
    if not isinstance(value, list | dict):
        return True
    items = value.values() if isinstance(value, dict) else value
    return depth > 0 and all(is_shallow(item, depth - 1) for item in items)


def decoded_size(encoded: bytes) -> int:
    """About the most memory that this JSON can take as Python values, found without decoding."""
    text = len(encoded) * (1 if encoded.isascii() and b"\\u" not in encoded else 4)
    return text + sum(encoded.count(mark) * size for mark, size in BYTES_FOR_MARK.items())
