"""A problem's spec as a kit has it: what a student reads, and what decides a verdict."""

from pathlib import Path

import msgspec
import yaml
from msgspec.structs import asdict

from judge.errors import InputError, JudgeError
from judge.problem.kit import Kit
from judge.problem.problem_set import Problem
from judge.problem.spec import Group, Spec
from judge.problem.spec_reader import parse_spec
from judge.problem.yaml_nodes import parse_yaml

COPIED = (
    *("format", "id", "title", "aliases", "number", "difficulty", "topics", "statement"),
    *("signature", "rules", "limits", "comparison", "examples"),
)
HEADING = "# Written by `judge export kit`. To change it, change the set and export again.\n"
WIDTH = 100


def kit_spec(problem: Problem, kit: Kit, groups: tuple[Group, ...], order: int) -> tuple[Spec, str]:
    """Copied as YAML nodes, which have no comments, and keep a scalar as it was written."""
    path, original = problem.spec_path, problem.spec
    whole = parse_yaml(path, problem.files[f"problems/{path.name}"]).root
    entries = [(key, node) for key, node in whole.value if key.value in COPIED]
    root = yaml.MappingNode(whole.tag, entries, flow_style=False)
    added = {
        "order": order,
        **asdict(original.language_rules),
        "derive": False,
        "groups": [_as_written(group) for group in groups],
        "kit": _as_written(kit),
    }
    text = (
        HEADING
        + yaml.serialize(root, Dumper=yaml.BaseDumper, allow_unicode=True, width=WIDTH)
        + yaml.safe_dump(added, sort_keys=False, default_flow_style=None, width=WIDTH)
    )
    try:
        spec = parse_spec(Path(f"{original.id}.yaml"), text.encode())
    except InputError as error:
        raise JudgeError(f"{path} could not be rewritten ({error}). Please report this.") from None
    if changed := [key for key in COPIED if getattr(spec, key) != getattr(original, key)]:
        raise JudgeError(f"`{changed[0]}` of {path} could not be rewritten. Please report this.")
    return spec, text


def _as_written(model: Group | Kit) -> dict[str, object]:
    plain = msgspec.to_builtins(model)
    return {key: value for key, value in plain.items() if value not in (None, ())}
