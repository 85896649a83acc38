"""Finds the modules that a student's file imports among the rest of the hand-in."""

import sys
from itertools import takewhile

from judge.classroom.intake.assignment import Assignment
from judge.classroom.intake.choice import latest
from judge.classroom.intake.file_names import was_named
from judge.classroom.intake.matching import Candidate, is_later
from judge.submission.own_modules import with_own_modules
from judge.submission.reading import Submission


def with_imports(importer: Candidate, files: list[Candidate], assignment: Assignment) -> Candidate:
    """Work that was replaced keeps the modules of its time. The last gets the latest."""
    name = importer.submission.name
    is_replaced = any(
        is_later(each.owner, importer.owner) and was_named(each.owner.own_path, name)
        for each in files
    )
    imports: list[Candidate] = []

    def find(file: str) -> Submission | None:
        fitting = [each for each in files if is_importable_as(each, file)]
        if file.partition("/")[0].removesuffix(".py") in sys.stdlib_module_names:
            fitting = [each for each in fitting if _folders(each) == _folders(importer)]
        if is_replaced:
            fitting = [each for each in fitting if not is_later(each.owner, importer.owner)]
        if not fitting:
            return None
        imports.append(max(latest(fitting), key=lambda each: _nearness(each, importer, file)))
        return imports[-1].submission

    problems = (assignment.problems[each] for each in importer.problems or assignment.problems)
    forbid = {entry for problem in problems for entry in problem.spec.forbid}
    submission = with_own_modules(importer.submission, find, forbid)
    return importer._replace(submission=submission, imports=tuple(imports))


def without_modules(candidates: list[Candidate]) -> list[Candidate]:
    """A module is part of the file that imports it, unless it could be the answer itself."""
    names = {
        module.file
        for each in candidates
        for module, imported in zip(each.submission.modules, each.imports, strict=True)
        if not imported.defines_it
    }
    mains = [each for each in candidates if not any(is_importable_as(each, n) for n in names)]
    return mains or candidates


def is_importable_as(candidate: Candidate, file: str) -> bool:
    return was_named(candidate.owner.own_path, file)


def _nearness(module: Candidate, importer: Candidate, file: str) -> tuple[bool, int, int]:
    """The very name, then the closest folder."""
    paths = _folders(module), _folders(importer)
    is_exact = f"/{module.owner.own_path}".endswith(f"/{file}")
    shared = list(takewhile(lambda pair: pair[0] == pair[1], zip(*paths, strict=False)))
    return is_exact, len(shared), -len(paths[0])


def _folders(candidate: Candidate) -> list[str]:
    return candidate.owner.own_path.split("/")[:-1]
