"""How deep and how large a value is."""

from typing import Any

MAX_DEPTH = 20
BYTES_FOR_MARK = {b"[": 128, b"{": 240, b",": 48, b":": 48, b'"': 40}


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
