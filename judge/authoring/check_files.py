"""No file is missing, none is unused, and each mistake's edits fit their files."""

import ast
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from judge.authoring.audit import Audit, syntax_of
from judge.authoring.findings import Finding
from judge.feedback.variants import all_variants
from judge.generation.case_files import case_files
from judge.problem.problem_set import ProblemSet
from judge.problem.process import ProblemCodeError

REQUIRED = {"solution.py": "the model answer", "brute.py": "a brute force"}
OPTIONAL = ("cases.py", "feedback.py", "picture.py")
ALWAYS_WELCOME = ("README.md", "__init__.py", "__pycache__")


def check_files(audit: Audit) -> Iterator[Finding]:
    folder = audit.folder
    for name, purpose in REQUIRED.items():
        if not (folder / name).is_file():
            yield audit.in_spec(["id"], f"{folder / name} is missing. Write {purpose} there.")
    for variant in all_variants(audit.problem):
        try:
            variant.submission()
        except ProblemCodeError as error:
            yield audit.in_broken_code(error)
    mistakes = [folder / file for each in audit.spec.mistakes for file in each.files]
    entry_points = [folder / name for name in (*REQUIRED, *OPTIONAL)]
    known = {*entry_points, *mistakes, *accepted_files(folder), *case_files(audit.problem)}
    files = [file for file in _visible(folder.rglob("*"), folder) if file.is_file()]
    for file in _unreached(entry_points, [file for file in files if file not in known]):
        is_mistake = file.parent.name == "mistakes"
        advice = "List it under `mistakes` in the spec" if is_mistake else "Use it"
        yield Finding("error", str(file), 1, f"Nothing uses this file. {advice}, or remove it.")


def accepted_files(folder: Path) -> list[Path]:
    return _visible(folder.glob("accepted/*.py"), folder)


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
    users = [file for each in ids for file in (shared / each).rglob("*.py")]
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
    syntax = syntax_of(file)
    if not syntax.body and file.suffix == ".py" and file.is_file():
        # Its syntax error has a finding, and should not make all that it imports look unused.
        yield from re.findall(r"\w+", file.read_text(encoding="utf-8", errors="replace"))
    for node in ast.walk(syntax):
        match node:
            case ast.Import(names=aliases):
                yield from (part for each in aliases for part in _within_the_set(each.name))
            case ast.ImportFrom(module=module, names=aliases, level=level):
                package = f"reference.{module or ''}" if level else module
                for each in aliases:
                    yield from _within_the_set(f"{package}.{each.name}")
            case ast.Constant(value=str(text)) if "." in text:
                yield text.rpartition("/")[2]


def _within_the_set(dotted: str) -> list[str]:
    """`import bisect` is no use of a file that happens to be named bisect.py."""
    package, *rest = dotted.split(".")
    return rest if package == "reference" else []
