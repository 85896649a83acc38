"""Values as short text, in Python's syntax."""

from typing import Any

import msgspec

from judge.problem.types import INT_KEY, ValueType


class _ListedSet(list[Any]):
    """Keeps the order of its plain form, so that the text is the same in every run."""


def brief(value: Any, room: int = 60) -> str:
    """Python syntax, cut short at about `room` characters."""
    if isinstance(value, str):
        quoted = msgspec.json.encode(value[: max(room, 20)]).decode()
        return quoted if len(value) <= max(room, 20) else f"{quoted}… ({len(value):,} characters)"
    if isinstance(value, _ListedSet):
        return f"{{{brief(list(value), room)[1:-1]}}}" if value else "set()"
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


def typed_text(value: Any, declared: ValueType, room: int = 60) -> str:
    """As `brief`, with the sets, tuples and int keys that plain data cannot hold."""
    return brief(_typed(value, declared, room), room)


def _typed(value: Any, declared: ValueType, count: int) -> Any:
    """Only the first `count` items can be shown. A part that lacks its type stays as it is."""
    kind = declared.kind
    if kind == "dict" and isinstance(value, dict):
        return {
            int(key) if declared.int_keys and INT_KEY.fullmatch(key) else key: (
                _typed(item, declared.parts[0], count) if at < count else item
            )
            for at, (key, item) in enumerate(value.items())
        }
    if kind == "tuple" and isinstance(value, list) and len(value) == len(declared.parts):
        return tuple(_typed(*each, count) for each in zip(value, declared.parts, strict=True))
    if kind in ("list", "set") and isinstance(value, list):
        items = [
            *(_typed(each, declared.parts[0], count) for each in value[:count]),
            *value[count:],
        ]
        return _ListedSet(items) if kind == "set" else items
    return value
