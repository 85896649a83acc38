"""From a spec's YAML to its model."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import astuple
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from judge.problem import kit
from judge.problem.model import Args
from judge.problem.signature import Signature
from judge.problem.spec import FORMAT, Spec
from judge.problem.typed_yaml import TypedReader
from judge.problem.types import parse_type
from judge.problem.yaml_nodes import line_at, parse_yaml


def parse_spec(path: Path, data: bytes) -> Spec:
    root = parse_yaml(path, data).root
    reader = TypedReader(path)
    reader.require_format(root, FORMAT)
    sections = reader.entries(root, "spec")
    if "kit" in sections:
        reader.require_format(sections["kit"], kit.FORMAT)
    # The signature comes first, since it says how every argument and answer is to be read.
    if "signature" in sections:
        reader.field_readers = dict.fromkeys(("type", "returns"), lambda node: _type(reader, node))
        signature = reader.model(sections["signature"], Signature, "signature")
        read_args = _args(path, signature)
        reader.field_readers = {
            "signature": lambda _: signature,
            "args": read_args,
            "expected": partial(_expected, reader, signature, read_args),
        }
    _require_unique(reader, sections.get("groups"), "name")
    _require_unique(reader, sections.get("mistakes"), "id")
    spec = reader.model(root, Spec, "spec")
    if spec.id != path.stem:
        cause = f"The id is `{spec.id}`, but the file is named {path.name}. Make them agree."
        reader.fail(sections["id"], cause)
    # A kit's were checked as it was written, perhaps with other packages or a newer Python.
    if (spec.forbid or spec.allow) and "kit" not in sections:
        _check_rules(reader, sections, spec)
    return spec


def _check_rules(reader: TypedReader, sections: dict[str, Node], spec: Spec) -> None:
    from judge.problem.rule_entries import WELL_KNOWN_PACKAGES, first_fault

    packages = spec.language_rules.packages
    if fault := first_fault(spec.forbid, spec.allow, packages, may_be_missing=WELL_KNOWN_PACKAGES):
        key, position, cause = fault
        reader.fail(sections[key].value[position], cause)


def _args(path: Path, signature: Signature) -> Callable[[Node], Args]:
    reader, names = TypedReader(path), signature.names
    reader.field_readers = {
        each.name: partial(reader.value, declared=each.value_type, name=each.name)
        for each in signature.arguments
    }
    # Numbered, since a struct cannot take every name that a parameter can.
    fields = {f"_{position}": name for position, name in enumerate(names)}
    model = msgspec.defstruct("Args", list(fields), rename=fields, forbid_unknown_fields=True)
    return lambda node: dict(zip(names, astuple(reader.model(node, model, "args")), strict=True))


def _expected(
    reader: TypedReader, signature: Signature, read_args: Callable[[Node], Args], node: Node
) -> Any:
    if signature.kind != "class":
        return reader.value(node, signature.return_type, "expected")
    if "args" not in (case := reader.entries_beside):
        reader.fail(node, "This case has no `args`. Add them.")
    declared, count = (
        signature.answer_type(read_args(case["args"])),
        len(reader.items(node, "expected")),
    )
    if count != len(declared.parts):
        cause = f"`expected` has {count} results for {len(declared.parts)} calls."
        reader.fail(node, f"{cause} Give one for each call, and null where it returns None.")
    return reader.value(node, declared, "expected")


# The models check both of these too, but cannot tell the line.
def _type(reader: TypedReader, node: Node) -> str:
    text: str = reader.scalar(node, "str", "type")
    try:
        parse_type(text)
    except ValueError as error:
        reader.fail(node, f"{error}.")
    return text


def _require_unique(reader: TypedReader, listed: Node | None, key: str) -> None:
    seen: dict[str, Node] = {}
    for item in listed.value if isinstance(listed, SequenceNode) else ():
        name = reader.entries(item, key).get(key) if isinstance(item, MappingNode) else None
        if isinstance(name, ScalarNode) and name.value:
            if first := seen.get(name.value):
                cause = f"The {key} `{name.value}` is already on line {line_at(first)}."
                reader.fail(name, f"{cause} Choose another.")
            seen[name.value] = name
