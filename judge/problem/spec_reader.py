"""From a spec's YAML to its model."""

from pathlib import Path

from judge.problem.spec import FORMAT, Args, Signature, Spec
from judge.problem.typed_yaml import TypedReader
from judge.problem.types import parse_type
from judge.problem.yaml_nodes import Node, parse_yaml


def parse_spec(path: Path, data: bytes) -> Spec:
    root = parse_yaml(path, data)
    reader = TypedReader(path)
    reader.require_format(root, FORMAT)
    reader.require_keys(root, "the spec", list(Spec.__struct_fields__), ["signature"])
    reader.field_readers = dict.fromkeys(("type", "returns"), lambda node: _type(reader, node))
    # The signature comes first, since it says how every argument and answer is to be read.
    signature = reader.model(reader.entries(root, "")["signature"], Signature, "signature")

    def read_args(node: Node) -> Args:
        reader.require_keys(node, "`args`", signature.names, signature.names)
        given = reader.entries(node, "args")
        return {
            each.name: reader.value(given[each.name], each.value_type, each.name)
            for each in signature.parameters
        }

    reader.field_readers = {
        "args": read_args,
        "expected": lambda node: reader.value(node, signature.return_type, "expected"),
    }
    _require_unique(reader, root, "groups", "name")
    _require_unique(reader, root, "mistakes", "id")
    spec = reader.model(root, Spec, "spec")
    if spec.id != path.stem:
        cause = f"The id is `{spec.id}`, but the file is named {path.name}. Make them agree."
        reader.fail(root.line_of("id"), cause)
    return spec


# The models check both of these too, but cannot tell the line.
def _type(reader: TypedReader, node: Node) -> str:
    text: str = reader.scalar(node, "str", "type")
    try:
        parse_type(text)
    except ValueError as error:
        reader.fail(node.line, f"{error}.")
    return text


def _require_unique(reader: TypedReader, root: Node, section: str, key: str) -> None:
    listed = reader.entries(root, "the spec").get(section)
    first_lines: dict[str, int] = {}
    for item in (listed.items if listed else None) or ():
        if (name := (item.entries or {}).get(key)) and name.text:
            if first := first_lines.get(name.text):
                cause = f"The {key} `{name.text}` is already on line {first}. Choose another."
                reader.fail(name.line, cause)
            first_lines[name.text] = name.line
