"""A hash of all that can change a problem's results, and of nothing else."""

import ast
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath

import msgspec
from msgspec.structs import asdict, replace

from judge.problem.language_rules import LanguageRules
from judge.problem.spec import Spec
from judge.storage.cache import digest

FOR_READERS_ONLY = (
    *("title", "statement", "aliases", "difficulty", "topics", "order", "number"),
    *("hints", "lesson", "equivalent_mutants", "kit"),
)
RUN_WHEN_JUDGING = ("solution.py", "cases.py", "feedback.py")
LOADS_BY_NAME = ("importlib", "runpy", "pkgutil")


def fingerprint_of(spec: Spec, files: Mapping[str, bytes]) -> str:
    """`files` are the problem's and the shared ones, by their paths in the set."""
    bare = replace(spec, examples=tuple(replace(each, note="") for each in spec.examples))
    left_out = FOR_READERS_ONLY + (() if spec.language_rules else LanguageRules.__struct_fields__)
    judged_by = {key: value for key, value in asdict(bare).items() if key not in left_out}
    used = sorted(_files_used(spec, files))
    return digest(
        msgspec.json.encode(judged_by), *(p for name in used for p in (name, files[name]))
    )


def _files_used(spec: Spec, files: Mapping[str, bytes]) -> set[str]:
    folder = f"reference/{spec.id}/"
    own = [*RUN_WHEN_JUDGING, *(file for each in spec.mistakes for file in each.files)]
    candidates = {name for name in files if name.startswith("reference/") and not _is_aside(name)}
    data = {name for name in candidates if not name.endswith(".py")}
    # Code may open its own data by a name that it works out.
    used = {name for name in data if name.startswith(folder)}
    waiting = [folder + name for name in own]
    while waiting:
        name = waiting.pop()
        if name in used or name not in files:
            continue
        used.add(name)
        try:
            tree = ast.parse(files[name])
        except (SyntaxError, ValueError, RecursionError):
            continue
        if loads_by_name(tree):
            return used | candidates
        used |= {each for each in data if PurePosixPath(each).stem.encode() in files[name]}
        for module in _imported_modules(tree, name):
            path = module.replace(f"reference/{spec.id.replace('-', '_')}/", folder, 1)
            waiting += [f"{path}.py", f"{path}/__init__.py"]
    return used


def _is_aside(name: str) -> bool:
    """Notes, and what editors leave."""
    last = name.rpartition("/")[2]
    return last == "README.md" or last.startswith(".") or last.endswith("~")


def loads_by_name(tree: ast.AST) -> bool:
    """Whether it may load a module that no import statement names."""
    for node in ast.walk(tree):
        match node:
            case ast.Name(id="__import__" | "exec" | "eval"):
                return True
            case ast.Attribute(value=ast.Name(id="sys"), attr="path" | "modules"):
                return True
            case ast.alias(name=name) | ast.ImportFrom(module=str(name)):
                if name.partition(".")[0] in LOADS_BY_NAME:
                    return True
    return False


def _imported_modules(tree: ast.Module, file: str) -> Iterator[str]:
    """As paths without a suffix, each with the packages above it."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            modules = [alias.name.split(".") for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            start = file.split("/")[: -node.level] if node.level else []
            package = start + (node.module.split(".") if node.module else [])
            modules = [[*package, alias.name] for alias in node.names]
        else:
            continue
        yield from ("/".join(parts[:end]) for parts in modules for end in range(2, len(parts) + 1))
