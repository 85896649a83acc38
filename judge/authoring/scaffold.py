"""Writes a small, complete, working problem to start from."""

import builtins
import keyword
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from string import Template

from judge.authoring.kinds import SAMPLES
from judge.errors import InputError
from judge.problem.model import ID_PATTERN
from judge.problem.problem_set import SPEC_SUFFIXES, ProblemSet, bundled_root
from judge.problem.typed_yaml import BOOLEANS, NULLS
from judge.storage.cache import Cache
from judge.storage.files import create_all

TEMPLATE = Path(__file__).parent / "template"


def write_problem(problem: str, root: Path, kind: str) -> list[Path]:
    if kind not in ("function", *SAMPLES):
        raise InputError(f"`{kind}` is no kind. Use one of function, {', '.join(SAMPLES)}.")
    if not re.fullmatch(ID_PATTERN, problem) or len(problem) > 60:
        raise InputError(f"`{problem}` is no id. Use lower-case words and hyphens, as in two-sum.")
    spec, folder = root / "problems" / f"{problem}.yaml", root / "reference" / problem
    for path in folder, *(spec.with_suffix(suffix) for suffix in SPEC_SUFFIXES):
        if os.path.lexists(path):
            raise InputError(f"{path} already exists, so nothing was written. Choose another id.")
    templates = _sample(SAMPLES[kind]) if kind in SAMPLES else _template()
    texts = {spec if name.suffix == ".yaml" else folder / name: text for name, text in templates}
    names = {
        "id": problem,
        "title": problem.replace("-", " ").title(),
        "function": _function_name(problem, (text for path, text in texts.items() if path != spec)),
    }
    for path, text in texts.items():
        spelt = {key: _as_yaml(name) for key, name in names.items()} if path == spec else names
        texts[path] = Template(text).substitute(spelt)
    create_all(texts)
    return list(texts)


def _template() -> Iterator[tuple[Path, str]]:
    for file in sorted(TEMPLATE.rglob("*.txt"), reverse=True):
        yield file.relative_to(TEMPLATE).with_suffix(""), file.read_text(encoding="utf-8")


def _sample(name: str) -> Iterator[tuple[Path, str]]:
    """As a template: with fields for its id, its title and its function's name."""
    problem = ProblemSet(bundled_root() / "examples" / "shapes", Cache()).get(name)
    function = problem.spec.signature.function
    files = {Path(problem.spec_path.name): problem.spec_path}
    files |= {
        file.relative_to(problem.folder): file for file in sorted(problem.folder.rglob("*.py"))
    }
    for relative, file in files.items():
        text = file.read_text(encoding="utf-8").replace("$", "$$")
        text = re.sub(r"^(id|title): .*", r"\1: $\1", text, flags=re.MULTILINE)
        yield relative, re.sub(rf"\b{function}\b", "$function", text) if function else text


def _function_name(problem: str, code: Iterable[str]) -> str:
    name = problem.replace("-", "_")
    # Its words in comments and docstrings take no name.
    is_used = name in re.findall(r"\w+", re.sub(r'""".*"""|#.*', "", "\n".join(code)))
    is_taken = keyword.iskeyword(name) or hasattr(builtins, name) or is_used
    return name if name.isidentifier() and not is_taken else f"solve_{name}"


def _as_yaml(text: str) -> str:
    """Quoted where an editor would see a number, a boolean or null."""
    return f'"{text}"' if text[0].isdigit() or text.lower() in (*BOOLEANS, *NULLS) else text
