"""The values of the names on the line that raised an error.

Writing them runs none of the solution's code: its `__repr__` may be as faulty as the rest.
"""

import dis
import inspect
import itertools
import traceback
from collections import deque
from collections.abc import Callable, Iterator
from types import FrameType, MemberDescriptorType, ModuleType
from typing import Any

from judge.sandbox.inside.child import Child
from judge.sandbox.inside.protocol import SOLUTION_FILE, CallJob

MAX_VARIABLES, MAX_ITEMS, MAX_DEPTH, MAX_CHARACTERS, MAX_BITS = 8, 8, 2, 120, 200
BRACKETS = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", dict: "{}", deque: "[]"}
NAMED = frozenset((*dis.haslocal, *dis.hasfree, *dis.hasname))
MISSING = object()


def perform(child: Child, call_job: tuple[Any, ...]) -> None:
    def wrapped(entry: Callable[..., Any], _: object) -> Callable[..., Any]:
        def call(*arguments: object) -> Any:
            try:
                return entry(*arguments)
            except Exception as error:
                child.tell(_at_innermost_line(error))
                raise

        return call

    child.wrap_entry = wrapped
    child.call_each(CallJob(*call_job), lambda _: None)


def _at_innermost_line(error: Exception) -> dict[str, object] | None:
    """In the order in which the line reads them."""
    frames = traceback.walk_tb(error.__traceback__)
    own = [(frame, line) for frame, line in frames if frame.f_code.co_filename == SOLUTION_FILE]
    if not own:
        return None
    texts = ((name, _text(value)) for name, value in dict(_read_on(*own[-1])).items())
    variables = [(name[:MAX_CHARACTERS], text) for name, text in texts if text]
    return {"line": own[-1][1], "variables": variables[:MAX_VARIABLES]}


def _read_on(frame: FrameType, line: int) -> Iterator[tuple[str, object]]:
    """Variables, and attributes such as `node.next`."""
    scope = {**frame.f_globals, **frame.f_locals}
    path, value = "", MISSING
    for each in dis.get_instructions(frame.f_code):
        if each.opname == "EXTENDED_ARG":
            continue
        is_here = each.positions and each.positions.lineno == line
        if not (is_here and "LOAD" in each.opname and each.opcode in NAMED):
            value = MISSING
        elif each.opname == "LOAD_FAST_AND_CLEAR":
            # A comprehension's own variable, which is gone by now.
            scope.pop(each.argval, None)
        elif "ATTR" in each.opname or "METHOD" in each.opname:
            path, value = f"{path}.{each.argval}", _attribute(value, each.argval)
            yield path, value
        else:
            names = each.argval if isinstance(each.argval, tuple) else (each.argval,)
            for path in names[each.opname.startswith("STORE") :]:
                yield path, (value := scope.get(path, MISSING))


def _attribute(owner: object, name: str) -> object:
    if owner is MISSING or issubclass(type(owner), ModuleType):
        return MISSING
    found = inspect.getattr_static(owner, name, MISSING)
    if type(found) is not MemberDescriptorType:
        return found
    try:
        return found.__get__(owner)
    except (AttributeError, TypeError):
        return MISSING


def _text(value: Any) -> str:
    """Empty for what tells nothing, such as a function or `self`."""
    text = _brief(value, MAX_DEPTH)
    if text.startswith("<"):
        return ""
    return text if len(text) <= MAX_CHARACTERS else text[: MAX_CHARACTERS - 1] + "…"


def _brief(value: Any, depth: int) -> str:
    kind = type(value)
    if kind is int and value.bit_length() > MAX_BITS:
        return f"an int of {value.bit_length():,} bits"
    if kind is str:
        more = len(value) - MAX_CHARACTERS // 2
        return repr(value[: MAX_CHARACTERS // 2]) + f" … {more:,} more" * (more > 0)
    if kind in (int, float, bool, range, type(None)):
        return repr(value)
    if base := next((each for each in BRACKETS if issubclass(kind, each)), None):
        return _container(value, base, depth)
    held = MISSING if issubclass(kind, type) else _attribute(value, "val")
    if type(held) in (int, float, str, type(None)):
        return f"{kind.__name__}({_brief(held, 0)})"
    return f"<{kind.__name__}>"


def _container(value: Any, base: Any, depth: int) -> str:
    length = base.__len__(value)
    items = dict.items(value) if base is dict else base.__iter__(value)
    shown: list[str] = []
    # Whole items are left out, so that the count of the rest is never cut off.
    for each in itertools.islice(items, MAX_ITEMS if depth > 0 else 0):
        text = ": ".join(_brief(part, depth - 1) for part in (each if base is dict else [each]))
        if shown and sum(map(len, shown)) + len(text) > MAX_CHARACTERS // 2:
            break
        shown.append(text)
    if length > len(shown):
        shown.append(f"… {length - len(shown):,} more" if shown else "…")
    if not length and base in (set, frozenset):
        return "set()"
    opening, closing = BRACKETS[base][0], BRACKETS[base][1]
    text = opening + ", ".join(shown) + "," * (base is tuple and length == 1) + closing
    return f"deque({text})" if base is deque else text
