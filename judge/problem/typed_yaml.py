"""Reads each YAML scalar by the type that is declared for it, and has msgspec check the rest."""

import contextlib
import functools
import math
import re
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from types import NoneType
from typing import Annotated, Any, Literal, NoReturn, TypeVar, get_args, get_origin

import msgspec
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from judge.errors import LocatedError, did_you_mean
from judge.problem.flat_forms import fault_in_flat_form, without_last_nulls
from judge.problem.model import Misdeclared
from judge.problem.types import INT_KEY, NODES, SCALARS, ValueType, with_article
from judge.problem.yaml_nodes import Document, line_at

Model = TypeVar("Model")

NULLS = ("", "~", "null", "Null", "NULL", "None")
BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
INTEGER = re.compile(r"[-+]?[0-9](_?[0-9]){0,400}")
TIED = {"min": "at_least", "max": "at_most", "min_length": "length", "max_length": "length"}
# Keys that are often written one level too high.
HOMES = {"answer": "signature", "tolerance": "comparison", "unordered": "comparison"}
HOMES |= {"checker": "comparison", "cpu_seconds": "limits", "memory_mib": "limits"}
# From msgspec's words to ours.
REWORDINGS = (
    (r"Object missing required field (.*)", "{0} is missing from `{name}`. Add it."),
    (r"Expected .* length >= (.*)", "`{name}` is empty. Give it at least {0}."),
    (r"Expected .* >= (.*?)(?:\.0)?", "`{name}` is {value}. It must be at least {0}."),
    (r"Expected .* <= (.*?)(?:\.0)?", "`{name}` is {value}. It must be at most {0}."),
)


class TypedReader:
    def __init__(self, path: Path) -> None:
        self.path = path
        # Readers for fields whose type the model alone cannot give, by the field's name.
        self.field_readers: Mapping[str, Callable[[Node], Any]] = {}
        # For such a reader: all the entries of the mapping that holds its field.
        self.entries_beside: Mapping[str, Node] = {}
        self._fields = functools.cache(_field_types)

    def require_format(self, root: Node, newest: int) -> None:
        """Before all else, since a newer format may have keys that this release does not know."""
        written = self.entries(root, "the file").get("format")
        if written and self.scalar(written, "int", "format") > newest:
            cause = f"This is format {written.value}, and this release reads up to {newest}."
            self.fail(written, f"{cause} Upgrade ripple-judge.")

    def model(self, node: Node, model: type[Model], name: str) -> Model:
        """Each node is converted alone, so that a fault has a line."""
        plain = self._plain(node, model, name)
        try:
            return msgspec.convert(plain, model)
        except msgspec.ValidationError as error:
            self._explain(error, node, model, name)

    def value(self, node: Node, declared: ValueType, name: str) -> Any:
        """A plain value of a type from a signature."""
        if _is_null(node) and (declared.optional or declared.kind == "None"):
            return None
        if declared.kind == "None":
            self._wrong_kind(node, "null", name)
        if declared.kind in SCALARS:
            return self.scalar(node, declared.kind, name)
        if declared.kind == "dict":
            self.entries(node, name)
            return {
                str(self.value(key, declared.key_type, name)): self.value(
                    item, declared.parts[0], name
                )
                for key, item in node.value
            }
        if declared.kind == "call":
            return self._call(node, declared, name)
        if declared.kind not in ("list", "tuple"):
            return self._flat_form(node, declared, name)
        items = self.items(node, name)
        parts = declared.parts * len(items) if declared.kind == "list" else declared.parts
        if len(parts) != len(items):
            self.fail(node, f"`{name}` needs {len(parts)} items here, as it is {declared}.")
        return [self.value(item, part, name) for item, part in zip(items, parts, strict=True)]

    def _flat_form(self, node: Node, declared: ValueType, name: str) -> list[Any]:
        flat = (
            []
            if _is_null(node) and declared.kind in NODES
            else self.value(node, declared.flat, name)
        )
        if fault := fault_in_flat_form(declared.kind, flat, name):
            self.fail(node, f"{fault}.")
        return without_last_nulls(flat) if declared.kind == "TreeNode" else flat

    def _call(self, node: Node, declared: ValueType, name: str) -> list[Any]:
        if not isinstance(node, SequenceNode) or not node.value:
            self._wrong_kind(node, f"a call, such as [{declared.methods[0]}, ...],", name)
        first, *given = node.value
        if (method := self.scalar(first, "str", name)) not in declared.methods:
            self.fail(first, f"`{method[:40]}` is no method.{_hint(method, declared.methods)}")
        parts = declared.parts[declared.methods.index(method)].parts
        if len(parts) != len(given):
            wanted = f"{len(parts)} argument{'s' * (len(parts) != 1)}"
            self.fail(node, f"`{method}` takes {wanted}, but this call has {len(given)}.")
        return [method, *(self.value(*each, method) for each in zip(given, parts, strict=True))]

    def scalar(self, node: Node, kind: str, name: str) -> Any:
        text = node.value
        if isinstance(node, ScalarNode) and kind == "str":
            return text
        if isinstance(node, ScalarNode) and not node.style:
            with contextlib.suppress(KeyError, ValueError):
                if kind == "bool":
                    return BOOLEANS[text.lower()]
                if kind != "float" and INTEGER.fullmatch(text):
                    return int(text)
                if kind != "int" and math.isfinite(float(text)):
                    return float(text)
        self._wrong_kind(node, with_article(kind), name)

    def entries(self, node: Node, name: str) -> dict[str, Node]:
        if not isinstance(node, MappingNode):
            self._wrong_kind(node, "a mapping of keys to values", name)
        keys: dict[str, Node] = {}
        for key, _ in node.value:
            if not isinstance(key, ScalarNode):
                self.fail(key, "A key must be a word, not a list or a mapping.")
            if first := keys.get(key.value):
                cause = f"The key `{key.value}` is already on line {line_at(first)}. Keep one."
                self.fail(key, cause)
            keys[key.value] = key
        return {key.value: item for key, item in node.value}

    def fail(self, node: Node, cause: str) -> NoReturn:
        raise LocatedError(self.path, line_at(node), cause)

    def _plain(self, node: Node, declared: Any, name: str) -> Any:
        """A value of no declared type, as under an unknown key, is left unread."""
        origin, parts = get_origin(declared), get_args(declared)
        if origin is Annotated:
            plain, note = self._plain(node, parts[0], name), parts[1]
            # msgspec's search would let `$` pass over a final line break.
            if note.pattern and not re.fullmatch(note.pattern, plain):
                cause = f"`{plain[:80]}` will not do in `{name}`. It must be {note.description}."
                self.fail(node, cause)
            return plain
        if origin is Literal:
            return self.scalar(node, type(parts[0]).__name__, name)
        if origin is tuple:
            return [self.model(item, parts[0], name) for item in self.items(node, name)]
        if origin is dict:
            self.entries(node, name)
            return {
                self.model(key, parts[0], name): self.model(item, parts[1], key.value)
                for key, item in node.value
            }
        if Any in (declared, *parts) or (NoneType in parts and _is_null(node)):
            return None
        if int in parts and str in parts:
            text = self.scalar(node, "str", name)
            return int(text) if INT_KEY.fullmatch(text) else text
        if int in parts and float in parts:
            return self.scalar(node, "number", name)
        if parts:
            return self.model(node, parts[0], name)
        if not issubclass(declared, msgspec.Struct):
            return self.scalar(node, declared.__name__, name)
        fields, entries, plain = self._fields(declared), self.entries(node, name), {}
        for key, item in entries.items():
            self.entries_beside = entries
            reader = self.field_readers.get(key) if key in fields else None
            plain[key] = reader(item) if reader else self.model(item, fields.get(key, Any), key)
        return plain

    def _explain(self, error: Exception, node: Node, declared: Any, name: str) -> NoReturn:
        if str(error).startswith("Object contains unknown field"):
            known = self._fields(declared)
            key = next(key for key, _ in node.value if key.value not in known)
            home = HOMES.get(key.value, "")
            hint = f" Put it under `{home}`." if home in known else _hint(key.value, known)
            self.fail(key, f"`{key.value}` is not a key of `{name}`.{hint}")
        if get_origin(declared) is Literal:
            hint = _hint(node.value, [str(each) for each in get_args(declared)])
            self.fail(node, f"`{node.value[:40]}` is not a choice for `{name}`.{hint}")
        for theirs, ours in REWORDINGS:
            if found := re.fullmatch(theirs, str(error)):
                self.fail(node, ours.format(found[1], name=name, value=node.value[:40]))
        # A model's own __post_init__.
        path = error.__cause__.path if isinstance(error.__cause__, Misdeclared) else ()
        line = Document(self.path, node).line_of(*path)
        raise LocatedError(self.path, line, f"{error}{'.' * (not str(error).endswith('?'))}")

    def items(self, node: Node, name: str) -> list[Node]:
        if not isinstance(node, SequenceNode):
            self._wrong_kind(node, "a list, such as [a, b]", name)
        return list(node.value)

    def _wrong_kind(self, node: Node, wanted: str, name: str) -> NoReturn:
        if not isinstance(node, ScalarNode):
            found = "a mapping" if isinstance(node, MappingNode) else "a list"
        elif node.style:
            found = f"the quoted text `{node.value[:40]}`"
        else:
            found = f"`{node.value[:40]}`" if node.value else "nothing"
        instead = (
            f" For a bound from another argument, use `{key}`." if (key := TIED.get(name)) else ""
        )
        self.fail(node, f"`{name}` needs {wanted} here, but has {found}.{instead}")


def _field_types(model: type[msgspec.Struct]) -> dict[str, Any]:
    return {field.encode_name: field.type for field in msgspec.structs.fields(model)}


def _hint(word: str, choices: Collection[str]) -> str:
    return did_you_mean(word, choices) or f" Use one of {', '.join(choices)}."


def _is_null(node: Node) -> bool:
    return isinstance(node, ScalarNode) and node.value in NULLS and not node.style
