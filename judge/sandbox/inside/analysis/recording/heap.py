"""The values in reach at one step, as plain data. Objects keep their numbers from step to step."""

import decimal
import itertools
import types
from collections import deque
from typing import Any

from judge.sandbox.inside.analysis.recording.reading import Contents, contents_of, type_name

MAX_ITEMS, MAX_CHARACTERS, MAX_NAME = 200, 200, 80
# At one step.
MAX_OBJECTS, MAX_VALUES = 400, 4000
MAX_INLINE_TUPLE = 8
# JavaScript holds no larger one exactly.
MAX_EXACT = 2**53
MAX_BITS = 256
# Their `repr` is C code that looks at nothing else.
LITERALS = {id(each) for each in (bool, float, complex, decimal.Decimal)}
LEFT_OUT = {"literal": "…"}


class Heap:
    """It holds on to no object, so each is freed when it would be anyway."""

    def __init__(self) -> None:
        self._numbers = itertools.count(1)
        # By `id`: the object's number, and the `id` of its type.
        self._known: dict[int, tuple[int, int]] = {}
        self._known_before: dict[int, tuple[int, int]] = {}
        self._told: dict[int, dict[str, Any]] = {}
        self._waiting: deque[tuple[int, str, Contents]] = deque()
        # How many values have been read since the start.
        self.work = 0
        self.was_cut = False

    def encode(self, value: Any, is_in_tuple: bool = False) -> Any:
        kind = type(value)
        self.work += 1
        if kind is int:
            if -MAX_EXACT < value < MAX_EXACT:
                return value
            bits = value.bit_length()
            return {"literal": repr(value) if bits <= MAX_BITS else f"<int of {bits:,} bits>"}
        if kind is str:
            return self._text(value)
        if value is None:
            return None
        if id(kind) in LITERALS:
            return {"literal": repr(value)[:MAX_NAME]}
        if kind is tuple and not is_in_tuple and len(value) <= MAX_INLINE_TUPLE:
            return {"parts": [self.encode(each, True) for each in value]}
        if known := self._known.get(id(value)):
            return {"ref": known[0]}
        return self._reference(value)

    def finish_step(self) -> dict[int, dict[str, Any]]:
        """The objects behind what was encoded, where they are new or have changed."""
        objects, limit = {}, self.work + MAX_VALUES
        while self._waiting:
            number, name, contents = self._waiting.popleft()
            objects[number] = self._object(name, contents, min(MAX_ITEMS, limit - self.work))
        changed = {n: each for n, each in objects.items() if self._told.get(n) != each}
        self._told, self._known_before, self._known = objects, self._known, {}
        return changed

    def _reference(self, value: Any) -> Any:
        contents = contents_of(value)
        if contents is None:
            return self._opaque(value)
        if len(self._known) >= MAX_OBJECTS:
            self.was_cut = True
            return LEFT_OUT
        known = self._known_before.get(id(value))
        if not known or known[1] != id(type(value)):
            known = next(self._numbers), id(type(value))
        self._known[id(value)] = known
        self._waiting.append((known[0], type_name(value), contents))
        # Reading an object takes about as long as this many numbers do.
        self.work += 8
        return {"ref": known[0]}

    def _opaque(self, value: Any) -> Any:
        kind = type(value)
        if issubclass(kind, str):
            return self._text(str.__str__(value))
        if issubclass(kind, int):
            return self.encode(int.__index__(value))
        if kind is bytes:
            return {"literal": repr(value[:MAX_NAME]) + "…" * (len(value) > MAX_NAME)}
        if kind is range and max(map(abs, (value.start, value.stop, value.step))) < MAX_EXACT:
            return {"literal": repr(value)}
        name = f"function {value.__name__}" if kind is types.FunctionType else type_name(value)
        return {"literal": f"<{name[:MAX_NAME]}>"}

    def _text(self, text: str) -> Any:
        start = text[:MAX_CHARACTERS]
        if not start.isascii():
            start = start.encode(errors="backslashreplace").decode()
        if len(text) <= MAX_CHARACTERS:
            return start
        self.was_cut = True
        return {"start": start, "length": len(text)}

    def _object(self, name: str, contents: Contents, room: int) -> dict[str, Any]:
        room = max(room, MAX_INLINE_TUPLE)
        self.was_cut |= contents.length > room
        items = [self.encode(each) for each in itertools.islice(contents.items, room)]
        keys = [self.encode(each) for each in itertools.islice(contents.keys, room)]
        if contents.kind == "set":
            items.sort(key=_set_order)
        return {
            "kind": contents.kind,
            "type": name[:MAX_NAME],
            "length": contents.length,
            "items": items,
            "keys": keys,
        }


def _set_order(value: Any) -> tuple[Any, ...]:
    """So that a set's items stay where they are as it grows."""
    if type(value) is int:
        return 0, value
    if type(value) is dict and "parts" in value:
        return 1, [_set_order(each) for each in value["parts"]]
    if type(value) is dict and "ref" in value:
        return 2, value["ref"]
    return 3, str(value)
