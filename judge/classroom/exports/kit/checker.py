"""The part of a set's code that a checker uses. Its files also hold generators, and may import
answers, so none is copied whole."""

import ast
import posixpath
from collections.abc import Iterable, Iterator

from judge.classroom.exports.kit.statements import DEFINITIONS, IMPORTS, Statement, statements_of
from judge.problem.fingerprint import loads_by_name
from judge.problem.problem_set import Problem
from judge.storage.encoding import decode_text
from judge.submission.reading import declared_encoding

ANSWER_FILES = ("solution.py", "brute.py")
ANSWER_FOLDERS = ("accepted", "mistakes")
# Some of a module's statements, by their places in it.
Excerpt = dict[int, str]


class NeedsAnswer(Exception):
    """Its text goes on from "The checker of ID"."""


def joined(excerpts: Iterable[Excerpt]) -> str:
    texts = {place: text for each in excerpts for place, text in each.items()}
    return "\n\n".join(f"{texts[place]}\n" for place in sorted(texts))


class CheckerCode:
    def __init__(self, problem: Problem, function: str) -> None:
        """Raises NeedsAnswer."""
        self._problem, self._folder = problem, f"reference/{problem.spec.id}"
        self._modules: dict[str, list[Statement]] = {}
        self._excerpts: dict[str, Excerpt] = {}
        self._data: dict[str, bytes] = {}
        self._needed: set[tuple[str, str]] = set()
        self._answers = set(self._bodies_of_answers())
        self._need(f"{self._folder}/cases.py", [function])

    @property
    def files(self) -> dict[str, Excerpt | bytes]:
        return {**self._excerpts, **self._data}

    @property
    def unused_answers(self) -> list[tuple[str, str]]:
        """Each module that imports an answer for some other purpose, with that answer."""
        found = (
            (file, imported)
            for file, statements in self._modules.items()
            for each in statements
            if isinstance(each.node, IMPORTS)
            for imported, _ in self._imported(file, each.node)
            if _is_answer(imported)
        )
        return list(dict.fromkeys(found))

    def _need(self, file: str, names: Iterable[str]) -> None:
        statements = self._statements(file)
        for name in names:
            if (file, name) in self._needed:
                continue
            self._needed.add((file, name))
            binders = [each for each in statements if name in each.binds]
            is_data = any(not isinstance(each.node, DEFINITIONS + IMPORTS) for each in binders)
            for place, each in enumerate(statements):
                may_change = is_data and not each.only_binds and name in self._reach(file, each)
                if name in each.binds or may_change:
                    self._keep(file, place)
                elif not binders and _imports_all(each.node):
                    self._through_star(file, place, name)

    def _reach(self, file: str, statement: Statement) -> set[str]:
        """The names that it uses, itself or through the module's functions."""
        reached, waiting = set[str](), set(statement.reads)
        while waiting:
            reached.add(name := waiting.pop())
            for each in self._modules[file]:
                if name in each.binds and isinstance(each.node, DEFINITIONS):
                    waiting |= each.reads - reached
        return reached

    def _through_star(self, file: str, place: int, name: str) -> None:
        node = self._modules[file][place].node
        assert isinstance(node, ast.ImportFrom)
        sources = [source for source, _ in self._imported(file, node)]
        if not sources or not _is_answer(sources[-1]):
            self._keep(file, place)
            for source in sources[-1:]:
                self._need(source, [name])
        elif any(name in each.binds for each in self._parsed(sources[-1])):
            raise _imports(file, sources[-1])

    def _keep(self, file: str, place: int) -> None:
        if place in self._excerpts[file]:
            return
        statement = self._modules[file][place]
        self._excerpts[file][place] = statement.text
        if loads_by_name(statement.node):
            raise NeedsAnswer(f"loads code by name in {file}, which may be an answer")
        for node in ast.walk(statement.node):
            if isinstance(node, IMPORTS):
                self._follow(file, node)
            elif isinstance(node, ast.FunctionDef) and _body(node) in self._answers:
                raise NeedsAnswer(f"uses `{node.name}` in {file}, which is a copy of an answer")
            elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                self._keep_data(node.value)
        # As in `words.differences`, where `words` may be one of the set's modules.
        attributes = {n.attr for n in ast.walk(statement.node) if isinstance(n, ast.Attribute)}
        self._need(file, sorted(statement.reads))
        for module in self._whole_modules(file, statement):
            self._need(module, sorted(attributes))

    def _follow(self, file: str, node: ast.Import | ast.ImportFrom) -> None:
        for imported, name in self._imported(file, node):
            if _is_answer(imported):
                raise _imports(file, imported)
            self._need(imported, [name] if name else [])

    def _whole_modules(self, file: str, statement: Statement) -> list[str]:
        """Those that it can reach by a name, and not through `from module import name`."""
        binders = (each for each in self._modules[file] if each.binds & statement.reads)
        nodes = [*(each.node for each in binders), *ast.walk(statement.node)]
        imports = (node for node in nodes if isinstance(node, IMPORTS))
        return [
            module for node in imports for module, name in self._imported(file, node) if not name
        ]

    def _keep_data(self, text: str) -> None:
        """A file that the code names."""
        for file, data in self._problem.files.items():
            is_data = file.startswith("reference/") and not file.endswith((".py", ".pyc"))
            if is_data and file.endswith(f"/{text}") and not _is_answer(file):
                self._data[file] = data

    def _imported(self, file: str, node: ast.Import | ast.ImportFrom) -> Iterator[tuple[str, str]]:
        """The set's files that it loads, each with the name that it takes from it, if any."""
        for alias in node.names:
            parts, taken = alias.name.split("."), ""
            if isinstance(node, ast.ImportFrom):
                start = file.split("/")[: -node.level] if node.level else []
                package = start + (node.module.split(".") if node.module else [])
                is_module = self._file_of([*package, alias.name])
                parts, taken = ([*package, alias.name], "") if is_module else (package, alias.name)
            for end in range(2, len(parts) + 1):
                if found := self._file_of(parts[:end]):
                    yield found, taken * (end == len(parts))

    def _file_of(self, module: list[str]) -> str | None:
        if module[:2] == ["reference", self._problem.spec.id.replace("-", "_")]:
            module = [self._folder, *module[2:]]
        files = (f"{'/'.join(module)}{ending}" for ending in ("/__init__.py", ".py"))
        # Another problem's answer is no file of this one, but must be known for what it is.
        return next((e for e in files if e in self._problem.files or _is_foreign(e, module)), None)

    def _statements(self, file: str) -> list[Statement]:
        if file not in self._modules:
            self._modules[file], self._excerpts[file] = self._parsed(file), {}
            for place, each in enumerate(self._modules[file]):
                if isinstance(each.node, ast.ImportFrom) and each.node.module == "__future__":
                    self._excerpts[file][place] = each.text
        return self._modules[file]

    def _parsed(self, file: str) -> list[Statement]:
        data = self._problem.files.get(file, b"")
        try:
            return statements_of(decode_text(data, declared_encoding(data)))
        except (SyntaxError, ValueError, RecursionError):
            return []

    def _bodies_of_answers(self) -> Iterator[str]:
        entry_names = self._problem.spec.signature.entry_names
        for file in filter(_is_answer, self._problem.files):
            for statement in self._parsed(file):
                for node in ast.walk(statement.node):
                    if isinstance(node, ast.FunctionDef) and node.name in entry_names:
                        yield _body(node)


def _is_answer(file: str) -> bool:
    inner = file.split("/")[2:]
    return bool(inner) and inner[0] in ANSWER_FILES + ANSWER_FOLDERS


def _is_foreign(file: str, module: list[str]) -> bool:
    return (
        module[:1] == ["reference"]
        and posixpath.basename(file) in ANSWER_FILES
        and _is_answer(file)
    )


def _imports(file: str, answer: str) -> NeedsAnswer:
    return NeedsAnswer(f"imports an answer ({file} imports {answer})")


def _imports_all(node: ast.stmt) -> bool:
    return isinstance(node, ast.ImportFrom) and node.names[0].name == "*"


def _body(function: ast.FunctionDef) -> str:
    has_docstring = ast.get_docstring(function) is not None
    return "".join(map(ast.dump, function.body[has_docstring:]))
