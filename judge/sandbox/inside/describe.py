"""Describes what a call returned or raised, as plain data."""

import json
import sys
from collections import deque
from types import ModuleType
from typing import Any

from judge.calling.flattening import Malformed, shown
from judge.calling.standard_io import OutputTooLarge
from judge.calling.values import LIST_LIKE, SEQUENCES, without_numpy
from judge.sandbox.inside.protocol import INNER_FRAMES, OUTER_FRAMES, SOLUTION_FILE
from judge.sandbox.inside.streams import InputRequested

MAX_TEXT = 600
MAX_DEPTH = 100
SCALARS = frozenset((int, str, float, bool, type(None)))
CONTAINERS = (*SEQUENCES, dict)


class NotPlainData(Exception):
    def __init__(self, description: str) -> None:
        self.description = description


def encode_value(value: object) -> bytes:
    """JSON, written by C code that calls none of the value's own comparison methods."""
    if type(value) is int and -(2**63) < value < 2**63:
        return b"%d" % value
    try:
        is_shallow = _is_shallow(value)
        # Looking for a cycle triples the time, and only a deep value can hold one.
        text = (_ENCODER if is_shallow else _CAREFUL_ENCODER).encode(value)
        if not is_shallow:
            raise RecursionError
        return text.encode()
    except RecursionError:
        raise NotPlainData(f"a {type(value).__name__} that is nested too deeply") from None
    except UnicodeEncodeError:
        raise NotPlainData("a str that is not valid Unicode") from None
    except TypeError:
        raise NotPlainData("a dict whose keys are not all str") from None
    except ValueError as error:
        if "Circular" in str(error):
            raise NotPlainData(f"a {type(value).__name__} that contains itself") from None
        what = "a float that is not finite" if "float" in str(error) else "an enormous int"
        raise NotPlainData(what) from None


def _as_plain(value: object) -> object:
    if isinstance(value, LIST_LIKE):
        return list(value)
    if type(plain := without_numpy(value)) is not type(value):
        return plain
    raise NotPlainData(f"a value of type {type(value).__name__}")


_ENCODER, _CAREFUL_ENCODER = (
    json.JSONEncoder(
        default=_as_plain,
        allow_nan=False,
        ensure_ascii=False,
        separators=(",", ":"),
        check_circular=check_circular,
    )
    for check_circular in (False, True)
)


def _is_shallow(value: object) -> bool:
    """The judge reads only so deep. Raises TypeError for keys that JSON would turn into strings."""
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        containers = {id(each): each for each in level if isinstance(each, CONTAINERS)}
        if not containers:
            return True
        level = []
        for each in containers.values():
            if isinstance(each, dict) and not all(isinstance(key, str) for key in each):
                raise TypeError
            items = each.values() if isinstance(each, dict) else each
            if not SCALARS.issuperset(map(type, items)):
                level += items
    return False


def describe_value(value: object, error: NotPlainData) -> dict[str, object]:
    text = _safely(shown, value)
    return {"kind": "not_plain_data", "description": error.description[:MAX_TEXT], "text": text}


def describe_malformed(error: Malformed) -> dict[str, object]:
    message, text = _safely(str, error.message), _safely(str, error.text)
    return {"kind": "malformed", "message": message, "text": text}


def describe_error(error: BaseException) -> dict[str, object]:
    outer: list[tuple[int, str]] = []
    inner: deque[tuple[int, str]] = deque(maxlen=INNER_FRAMES)
    own_frames = all_frames = 0
    step = error.__traceback__
    while step:
        code = step.tb_frame.f_code
        all_frames += 1
        if code.co_filename == SOLUTION_FILE:
            own_frames += 1
            frames = outer if own_frames <= OUTER_FRAMES else inner
            frames.append((step.tb_lineno or 0, code.co_name[:MAX_TEXT]))
        step = step.tb_next
    return {
        "kind": "raised",
        "error": _safely(str, type(error).__name__),
        "message": _safely(str, error),
        "cause": _cause(error, all_frames),
        "missing_name": _missing_name(error),
        "frames": [*outer, *inner],
        "frames_left_out": own_frames - len(outer) - len(inner),
    }


def _missing_name(error: BaseException) -> str:
    of_a_module = type(error) is AttributeError and isinstance(error.obj, ModuleType)
    name = (
        getattr(error, "name", "") if of_a_module or type(error) in (NameError, ImportError) else ""
    )
    return _safely(str, name) if isinstance(name, str) else ""


def _cause(error: BaseException, depth: int) -> str:
    if isinstance(error, MemoryError):
        return "memory"
    if isinstance(error, SystemExit):
        return "exit"
    if isinstance(error, OutputTooLarge):
        return "output"
    if isinstance(error, InputRequested):
        return "input"
    if isinstance(error, PermissionError):
        return "denied"
    if isinstance(error, RecursionError):
        return "recursion" if depth > sys.getrecursionlimit() // 4 else "interpreter_limit"
    return "other"


def _safely(to_text: Any, value: object) -> str:
    try:
        text = str.__str__(to_text(value))[:MAX_TEXT]
    except Exception:
        return f"<{type(value).__name__}>"
    return text.encode(errors="backslashreplace").decode()
