"""What the language policy allows, and how it explains a refusal."""

import _string  # type: ignore[import-not-found]
import sys

from RestrictedPython.transformer import INSPECT_ATTRIBUTES

from judge.calling.modules import ALLOWED_MODULES as ALLOWED_MODULES
from judge.calling.modules import PREIMPORTED_MODULES as PREIMPORTED_MODULES

_RUNS_TEXT = "runs text as code. Write the code out instead"
_LOOKS_INSIDE = "looks inside the interpreter. Keep what you need in a variable or a dict"
REFUSED_BUILTINS = {
    **dict.fromkeys(("eval", "exec", "compile"), _RUNS_TEXT),
    **dict.fromkeys(("globals", "locals", "vars", "dir"), _LOOKS_INSIDE),
    "open": "opens a file. The input arrives as arguments, or for a program on standard input",
    "breakpoint": "starts a debugger. Use print instead",
}
REFUSED_NAMES = frozenset(
    ("__builtins__", "__import__", "__lazy_import__", "__build_class__", "__loader__", "__spec__")
)

_OPERATORS = "add sub mul matmul truediv floordiv mod divmod pow lshift rshift and or xor"
_SPECIAL_METHODS = """
    init new del post_init init_subclass class_getitem set_name class name qualname doc module
    slots wrapped members version repr str format bytes hash bool eq ne lt le gt ge call len
    length_hint iter next reversed contains getitem setitem delitem missing setattr delattr enter
    exit neg pos abs invert int float complex index round trunc floor ceil copy deepcopy sizeof
    cause context
"""
ALLOWED_SPECIAL_ATTRIBUTES = frozenset(
    [f"__{side}{name}__" for name in _OPERATORS.split() for side in ("", "r", "i")]
    + [f"__{name}__" for name in _SPECIAL_METHODS.split()]
)
# Besides frames and code: private helpers of allowed modules that evaluate text.
REFUSED_ATTRIBUTES = INSPECT_ATTRIBUTES | {"_evaluate", "_convert_"}
FORMAT_METHODS = ("format", "format_map")
# Not an identifier, so a solution can neither call nor replace it.
GUARDED_GETATTR = "<getattr>"
REFUSE = "<refuse>"
EVALUATION_REFUSAL = (
    "This makes a library run text as code, which is not available here. "
    "If the text is a type, write it without quotes."
)
FIELD_REFUSAL = "A dataclass would run this field's name as code. Give the field a plain name."


def module_refusal(name: str) -> str:
    return f"The module `{name[:100]}` is not available here."


def module_advice(name: str, usable: frozenset[str]) -> str:
    # Editors suggest imports such as `_heapq` and `sortedcontainers.sortedlist`.
    if (public := name.partition(".")[0].lstrip("_").lower()) in usable:
        return f"Did you mean `{public}`?"
    offered = ", ".join(sorted(usable - {"__future__", "collections.abc"}))
    is_standard = name.partition(".")[0] in sys.stdlib_module_names
    own = "If it is a file of your own, it did not come with this one." * (not is_standard)
    return f"{own}\nYou can import {offered}."


def builtin_refusal(name: str) -> str:
    return f"`{name}` is not available here: it {REFUSED_BUILTINS.get(name, _LOOKS_INSIDE)}."


def attribute_refusal(name: str) -> str | None:
    special = len(name) > 4 and name.startswith("__") and name.endswith("__")
    if name in REFUSED_ATTRIBUTES or (special and name not in ALLOWED_SPECIAL_ATTRIBUTES):
        return f"The attribute `{name}` is not available here: it {_LOOKS_INSIDE}."
    return None


def format_refusal(template: str) -> str | None:
    """Fields such as `{0.attribute}` are held to the same rule as code."""
    try:
        for _, field, nested, _ in _string.formatter_parser(template):
            if field:
                for is_attribute, name in _string.formatter_field_name_split(field)[1]:
                    if is_attribute and (refusal := attribute_refusal(name)):
                        return refusal
            if nested and (refusal := format_refusal(nested)):
                return refusal
    except ValueError:
        pass  # Formatting stops at the same place, with Python's own error.
    return None
