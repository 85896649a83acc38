"""No file is missing, and none is unused."""

import ast
from collections.abc import Iterable, Iterator
from pathlib import Path

from judge.authoring.audit import Audit, syntax_of
from judge.authoring.findings import Finding
from judge.problem.problem_set import ProblemSet

REQUIRED = {"solution.py": "the model answer", "brute.py": "a brute force"}
OPTIONAL = ("cases.py", "feedback.py", "picture.py")
ALWAYS_WELCOME = ("README.md", "__init__.py", "__pycache__")


def check_files(audit: Audit) -> Iterator[Finding]:
    folder = audit.folder
    for name, purpose in REQUIRED.items():
        if not (folder / name).is_file():
            yield audit.in_spec(["id"], f"{folder / name} is missing. Write {purpose} there.")
    mistakes = [folder / "mistakes" / each.file_name for each in audit.spec.mistakes]
    for position, file in enumerate(mistakes):
        if not file.is_file():
            cause = f"{file} is missing. Write it, or remove this mistake."
            yield audit.in_spec(["mistakes", position], cause)
    entry_points = [folder / name for name in (*REQUIRED, *OPTIONAL)]
    known = {*entry_points, *mistakes, *folder.glob("accepted/*.py")}
    files = [file for file in _visible(folder.rglob("*"), folder) if file.is_file()]
    for file in _unreached(entry_points, [file for file in files if file not in known]):
        is_mistake = file.parent.name == "mistakes"
        advice = "List it under `mistakes` in the spec" if is_mistake else "Use it"
        yield Finding("error", str(file), 1, f"Nothing uses this file. {advice}, or remove it.")


def check_set_files(problems: ProblemSet) -> Iterator[Finding]:
    specs, shared = problems.root / "problems", problems.root / "reference"
    if not problems.spec_paths:
        yield Finding("error", str(specs), 1, "There is no spec here. `judge new ID` writes one.")
    ids = [path.stem for path in problems.spec_paths]
    for path in _visible(specs.iterdir(), specs):
        if path not in problems.spec_paths:
            yield Finding("error", str(path), 1, "This is no spec. Name it ID.yaml, or remove it.")
        elif ids.count(path.stem) > 1:
            yield Finding("error", str(path), 1, "Another spec has the same id. Keep one.")
    others = [path for path in _visible(shared.glob("*"), shared) if path.name not in ids]
    users = [file for each in ids for file in (shared / each).glob("*.py")]
    for path in _unreached(users, others):
        cause = "No problem uses this. Import it, write its spec, or remove it."
        yield Finding("error", str(path), 1, cause)


def _visible(paths: Iterable[Path], root: Path) -> list[Path]:
    return sorted(
        path
        for path in paths
        if not any(
            part.startswith(".") or part in ALWAYS_WELCOME for part in path.relative_to(root).parts
        )
    )


def _unreached(users: list[Path], candidates: list[Path]) -> list[Path]:
    """The candidates that no user imports or names in a string, even through other candidates."""
    while users:
        names = {name for file in users for name in _names_in(file)}
        reached = [path for path in candidates if path.name.removesuffix(".py") in names]
        candidates = [path for path in candidates if path not in reached]
        users = [file for path in reached for file in (path, *path.rglob("*.py"))]
    return candidates


def _names_in(file: Path) -> Iterator[str]:
    for node in ast.walk(syntax_of(file)):
        match node:
            case ast.alias(name=dotted) | ast.ImportFrom(module=str(dotted)):
                yield from dotted.split(".")
            case ast.Constant(value=str(text)) if "." in text:
                yield text.rpartition("/")[2]
