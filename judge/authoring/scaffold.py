"""Writes a small, complete, working problem to start from."""

import builtins
import keyword
import re
from pathlib import Path

from judge.errors import InputError
from judge.problem.problem_set import SPEC_SUFFIXES
from judge.problem.spec import ID_PATTERN
from judge.storage.files import create_new

TEMPLATE = Path(__file__).parent / "template"


def write_problem(problem: str, root: Path) -> list[Path]:
    if not re.fullmatch(ID_PATTERN, problem) or len(problem) > 60:
        raise InputError(f"`{problem}` is no id. Use lower-case words and hyphens, as in two-sum.")
    spec, folder = root / "problems" / f"{problem}.yaml", root / "reference" / problem
    for path in folder, *(spec.with_suffix(suffix) for suffix in SPEC_SUFFIXES):
        if path.exists():
            raise InputError(f"{path} already exists, so nothing was written. Choose another id.")
    names = {"$id": problem, "$title": problem.replace("-", " ").title()}
    written = []
    for template in sorted(TEMPLATE.rglob("*.txt"), reverse=True):
        relative = template.relative_to(TEMPLATE).with_suffix("")
        path = spec if relative.suffix == ".yaml" else folder / relative
        text = template.read_text(encoding="utf-8").replace("$function", _function_name(problem))
        for placeholder, name in names.items():
            text = text.replace(placeholder, name)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            cause = f"{path.parent} cannot be made: {error.strerror}. Choose another --set."
            raise InputError(cause) from None
        create_new(path, text)
        written.append(path)
    return written


def _function_name(problem: str) -> str:
    name = problem.replace("-", "_")
    is_free = name.isidentifier() and not keyword.iskeyword(name) and not hasattr(builtins, name)
    return name if is_free else f"solve_{name}"
