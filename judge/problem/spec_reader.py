"""From a spec's YAML to its model."""

from pathlib import Path

from judge.problem.spec import FORMAT, Args, Signature, Spec
from judge.problem.typed_yaml import TypedReader
from judge.problem.yaml_nodes import Node, parse_yaml


def parse_spec(path: Path, data: bytes) -> Spec:
    root = parse_yaml(path, data)
    reader = TypedReader(path)
    reader.require_format(root, FORMAT)
    reader.require_keys(root, "the spec", list(Spec.__struct_fields__), ["signature"])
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
    spec = reader.model(root, Spec, "spec")
    if spec.id != path.stem:
        cause = f"The id is `{spec.id}`, but the file is named {path.name}. Make them agree."
        reader.fail(root.line_of("id"), cause)
    return spec
