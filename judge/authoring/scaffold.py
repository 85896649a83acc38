"""Writes a small, complete, working problem to start from."""

import builtins
import keyword
import os
import re
from collections.abc import Iterable
from pathlib import Path
from string import Template

from judge.errors import InputError
from judge.problem.model import ID_PATTERN
from judge.problem.problem_set import SPEC_SUFFIXES
from judge.problem.typed_yaml import BOOLEANS, NULLS
from judge.storage.files import create_all

TEMPLATE = Path(__file__).parent / "template"


def write_problem(problem: str, root: Path) -> list[Path]:
    if not re.fullmatch(ID_PATTERN, problem) or len(problem) > 60:
        raise InputError(f"`{problem}` is no id. Use lower-case words and hyphens, as in two-sum.")
    spec, folder = root / "problems" / f"{problem}.yaml", root / "reference" / problem
    for path in folder, *(spec.with_suffix(suffix) for suffix in SPEC_SUFFIXES):
        if os.path.lexists(path):
            raise InputError(f"{path} already exists, so nothing was written. Choose another id.")
    texts = {}
    for template in sorted(TEMPLATE.rglob("*.txt"), reverse=True):
        relative = template.relative_to(TEMPLATE).with_suffix("")
        path = spec if relative.suffix == ".yaml" else folder / relative
        texts[path] = template.read_text(encoding="utf-8")
    names = {
        "id": problem,
        "title": problem.replace("-", " ").title(),
        "function": _function_name(problem, texts.values()),
    }
    for path, text in texts.items():
        spelt = {key: _as_yaml(name) for key, name in names.items()} if path == spec else names
        texts[path] = Template(text).substitute(spelt)
    create_all(texts)
    return list(texts)


def _function_name(problem: str, templates: Iterable[str]) -> str:
    name = problem.replace("-", "_")
    imported = re.findall(r"^from \S+ import (\w+)", "\n".join(templates), re.MULTILINE)
    is_taken = keyword.iskeyword(name) or hasattr(builtins, name) or name in imported
    return name if name.isidentifier() and not is_taken else f"solve_{name}"


def _as_yaml(text: str) -> str:
    """Quoted where an editor would see a number, a boolean or null."""
    return f'"{text}"' if text[0].isdigit() or text.lower() in (*BOOLEANS, *NULLS) else text
