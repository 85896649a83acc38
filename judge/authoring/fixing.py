"""`verify --fix`: writes into a spec what the checks can work out."""

import contextlib
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace
from yaml import MappingNode, SequenceNode

from judge.authoring.audit import Audit, CannotRun
from judge.authoring.check_mutants import gap_cases
from judge.authoring.findings import Fix
from judge.authoring.spec_editing import as_yaml, entry, with_entry, with_item
from judge.authoring.time_limit import fitting_limit
from judge.engine import Engine
from judge.errors import InputError, LocatedError
from judge.grading.events import Progress
from judge.problem.problem_set import Problem
from judge.problem.process import ProblemCodeError
from judge.problem.spec import Group, Spec, WrittenCase
from judge.problem.spec_reader import parse_spec
from judge.problem.yaml_nodes import parse_yaml
from judge.storage.encoding import decode_text, detect_encoding
from judge.storage.files import overwrite

GAP_GROUP = "edges"


def fix_problem(engine: Engine, root: Path, path: Path, seed: int, progress: Progress) -> list[Fix]:
    """A problem that is broken is left alone, for the checks to report."""
    fixes = []
    # The limit comes first, since mutants need a model that passes.
    for step in _write_time_limit, _write_gap_cases:
        try:
            problem = Problem(root, path, engine.sandbox.cache)
        except InputError:
            break
        with (
            contextlib.suppress(CannotRun, ProblemCodeError, LocatedError),
            engine.context(problem) as context,
        ):
            if change := step(Audit(engine, context, seed, progress)):
                fixes.append(Fix(str(path), change))
    return fixes


def _write_time_limit(audit: Audit) -> str | None:
    text, spec = _Text(audit.problem), audit.spec
    limits = entry(text.root, "limits")
    seconds = fitting_limit(audit, is_stated=bool(limits and entry(limits, "cpu_seconds")))
    if seconds is None:
        return None
    if isinstance(limits, MappingNode):
        text.change(with_entry, limits, "cpu_seconds", f"{seconds:g}")
    else:
        text.change(with_entry, text.root, "limits", f"{{cpu_seconds: {seconds:g}}}")
    wanted = replace(spec, limits=replace(spec.limits, cpu_seconds=seconds))
    return text.save(wanted, f"set `cpu_seconds` to {seconds:g}")


def _write_gap_cases(audit: Audit) -> str | None:
    if not (cases := gap_cases(audit)):
        return None
    text, spec = _Text(audit.problem), audit.spec
    # A new group of a case or two would give its weight to a constant answer.
    weighted = sorted(
        (each for each in spec.groups if each.weight), key=lambda each: bool(each.sweep)
    )
    name = GAP_GROUP if spec.is_derived else weighted[0].name
    for case in cases:
        spec = _with_case(text, spec, name, case)
    count = f"{len(cases)} case{'s' * (len(cases) > 1)}"
    return text.save(spec, f"added {count} to the group `{name}`")


def _with_case(text: "_Text", spec: Spec, name: str, case: WrittenCase) -> Spec:
    """Changes the text, and gives the spec that it should now hold."""
    written = f"{{args: {as_yaml(case.args)}, expected: {as_yaml(case.expected)}}}"
    groups, names = entry(text.root, "groups"), [each.name for each in spec.groups]
    if name in names:
        assert groups
        at, listed = names.index(name), list(spec.groups)
        if isinstance(cases := entry(groups.value[at], "cases"), SequenceNode):
            text.change(with_item, cases, written)
        else:
            text.change(with_entry, groups.value[at], "cases", f"[{written}]")
        listed[at] = replace(listed[at], cases=(*listed[at].cases, case))
        return replace(spec, groups=tuple(listed))
    if isinstance(groups, SequenceNode):
        text.change(with_item, groups, f"{{name: {name}, cases: [{written}]}}")
    else:
        text.change(with_entry, text.root, "derive", "true")
        block = f"\n  - name: {name}\n    cases:\n      - {written}"
        text.change(with_entry, text.root, "groups", block)
    derive = spec.derive if groups else True
    return replace(spec, derive=derive, groups=(*spec.groups, Group(name, cases=(case,))))


class _Text:
    """A spec's text while it is edited."""

    def __init__(self, problem: Problem) -> None:
        self._problem, self._path = problem, problem.spec_path
        self._data = problem.files[f"problems/{self._path.name}"]
        self._text = decode_text(self._data).removesuffix("\n") + "\n"

    @property
    def root(self) -> MappingNode:
        root = parse_yaml(self._path, self._text.encode()).root
        assert isinstance(root, MappingNode)
        return root

    def change(self, edit: Callable[..., str], *arguments: object) -> None:
        self._text = edit(self._text, *arguments)

    def save(self, wanted: Spec, change: str) -> str:
        """In the file's own encoding and line endings, and only if it then says what is wanted."""
        encoding = detect_encoding(self._data)
        ending = "\r\n" if "\r\n" in self._data.decode(encoding, "replace") else "\n"
        data = self._text.replace("\n", ending).encode(encoding, "backslashreplace")
        if self._path.read_bytes() != self._data or not self._problem.is_unchanged():
            return "left alone, since the problem was edited meanwhile"
        with contextlib.suppress(LocatedError):
            if parse_spec(self._path, data) == wanted:
                overwrite(self._path, data)
                return change
        return f"left alone, since its layout cannot be edited safely. It would have {change}"
