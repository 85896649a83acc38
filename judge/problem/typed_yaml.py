"""Reads YAML nodes into msgspec models, each scalar by the type that is declared for it."""

import math
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NoReturn, TypeVar

import msgspec
from msgspec import inspect as shapes

from judge.errors import LocatedError, did_you_mean
from judge.problem.types import ValueType, with_article
from judge.problem.yaml_nodes import Node

Model = TypeVar("Model")

NULLS = ("", "~", "null", "Null", "NULL", "None")
BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
INTEGER = re.compile(r"[-+]?[0-9](_?[0-9]){0,400}")
SCALAR_KINDS = {
    shapes.StrType: "str",
    shapes.IntType: "int",
    shapes.FloatType: "float",
    shapes.BoolType: "bool",
}


class TypedReader:
    def __init__(self, path: Path) -> None:
        self.path = path
        # Readers for fields whose type the model alone cannot give, by the field's name.
        self.field_readers: Mapping[str, Callable[[Node], Any]] = {}

    def require_format(self, root: Node, newest: int) -> None:
        """Before all else, since a newer format may have keys that this release does not know."""
        written = self.entries(root, "the file").get("format")
        if written and self.scalar(written, "int", "format") > newest:
            cause = f"This is format {written.text}, and this release reads up to {newest}."
            self.fail(written.line, f"{cause} Upgrade ripple-judge.")

    def model(self, node: Node, model: type[Model], name: str) -> Model:
        read: Model = self._read(node, shapes.type_info(model), name)
        return read

    def value(self, node: Node, declared: ValueType, name: str) -> Any:
        """A plain value of a type from a signature."""
        if declared.optional and _is_null(node):
            return None
        if not declared.parts:
            return self.scalar(node, declared.kind, name)
        if declared.kind == "dict":
            entries = self.entries(node, name).items()
            return {key: self.value(item, declared.parts[0], name) for key, item in entries}
        items = self._items(node, name)
        parts = declared.parts * len(items) if declared.kind == "list" else declared.parts
        if len(parts) != len(items):
            self.fail(node.line, f"`{name}` needs {len(parts)} items here, as it is {declared}.")
        return [self.value(item, part, name) for item, part in zip(items, parts, strict=True)]

    def scalar(self, node: Node, kind: str, name: str) -> Any:
        text = node.text
        if text is not None and kind == "str":
            return text
        if text is not None and not node.quoted:
            if kind == "bool" and text.lower() in BOOLEANS:
                return BOOLEANS[text.lower()]
            if kind in ("int", "number") and INTEGER.fullmatch(text):
                return int(text)
            if kind in ("float", "number") and (number := _finite_float(text)) is not None:
                return number
        self._wrong_kind(node, with_article(kind), name)

    def entries(self, node: Node, name: str) -> dict[str, Node]:
        if node.entries is None:
            self._wrong_kind(node, "a mapping of keys to values", name)
        return node.entries

    def require_keys(self, node: Node, name: str, known: list[str], required: list[str]) -> None:
        entries = self.entries(node, name)
        for key in entries:
            if key not in known:
                hint = did_you_mean(key, known) or f" Use one of {', '.join(known)}."
                self.fail(node.key_lines[key], f"`{key}` is not a key of {name}.{hint}")
        for key in required:
            if key not in entries:
                self.fail(node.line, f"`{key}` is missing from {name}. Add it.")

    def fail(self, line: int, cause: str) -> NoReturn:
        raise LocatedError(self.path, line, cause)

    def _read(self, node: Node, shape: shapes.Type, name: str) -> Any:
        meaning = ""
        if isinstance(shape, shapes.Metadata):
            meaning, shape = (shape.extra_json_schema or {}).get("description", ""), shape.type
        match shape:
            case shapes.StructType():
                return self._struct(node, shape, name)
            case shapes.UnionType(types=options):
                if shape.includes_none and _is_null(node):
                    return None
                kinds = [each for each in options if not isinstance(each, shapes.NoneType)]
                if len(kinds) > 1:
                    return self.scalar(node, "number", name)
                return self._read(node, kinds[0], name)
            case shapes.VarTupleType(item_type=item_shape, min_length=least):
                items = self._items(node, name)
                if len(items) < (least or 0):
                    self.fail(node.line, f"`{name}` is empty. Give it at least {least}.")
                return tuple(self._read(item, item_shape, name) for item in items)
            case shapes.DictType(key_type=key_shape, value_type=value_shape):
                return {
                    self._read(Node(node.key_lines[key], key), key_shape, name): self._read(
                        item, value_shape, key
                    )
                    for key, item in self.entries(node, name).items()
                }
            case shapes.LiteralType(values=values):
                choices = {str(value): value for value in values}
                if (text := self.scalar(node, "str", name)) not in choices:
                    hint = did_you_mean(text, choices) or f" Use one of {', '.join(choices)}."
                    self.fail(node.line, f"`{text[:40]}` is not a choice for `{name}`.{hint}")
                return choices[text]
        value = self.scalar(node, SCALAR_KINDS[type(shape)], name)
        self._check_bounds(value, shape, meaning, node, name)
        return value

    def _struct(self, node: Node, shape: shapes.StructType, name: str) -> Any:
        fields = {field.name: field for field in shape.fields}
        required = [field.name for field in shape.fields if field.required]
        self.require_keys(node, f"`{name}`", list(fields), required)
        values = {
            key: reader(item)
            if (reader := self.field_readers.get(key))
            else self._read(item, fields[key].type, key)
            for key, item in self.entries(node, name).items()
        }
        try:
            return shape.cls(**values)
        except (ValueError, msgspec.ValidationError) as error:
            self.fail(node.line, f"{error}.")

    def _check_bounds(self, value: Any, shape: Any, meaning: str, node: Node, name: str) -> None:
        if (least := getattr(shape, "ge", None)) is not None and value < least:
            self.fail(node.line, f"`{name}` is {value}. It must be at least {least}.")
        if (most := getattr(shape, "le", None)) is not None and value > most:
            self.fail(node.line, f"`{name}` is {value}. It must be at most {most}.")
        if (pattern := getattr(shape, "pattern", None)) and not re.fullmatch(pattern, value):
            self.fail(node.line, f"`{value[:80]}` will not do in `{name}`. It must be {meaning}.")

    def _items(self, node: Node, name: str) -> list[Node]:
        if node.items is None:
            self._wrong_kind(node, "a list, such as [a, b]", name)
        return node.items

    def _wrong_kind(self, node: Node, wanted: str, name: str) -> NoReturn:
        if node.text is None:
            found = "a mapping" if node.items is None else "a list"
        elif node.quoted:
            found = f"the quoted text `{node.text[:40]}`"
        else:
            found = f"`{node.text[:40]}`" if node.text else "nothing"
        self.fail(node.line, f"`{name.strip('`')}` needs {wanted} here, but has {found}.")


def _is_null(node: Node) -> bool:
    return node.text in NULLS and not node.quoted


def _finite_float(text: str) -> float | None:
    try:
        number = float(text)
    except ValueError:
        return None
    return number if math.isfinite(number) else None
