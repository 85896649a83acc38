"""The files of a kit. Only what is named here goes in, so a new kind of file stays out."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

import msgspec
from msgspec.structs import replace

from judge.classroom.exports.kit.checker import CheckerCode, Excerpt, NeedsAnswer, joined
from judge.classroom.exports.kit.spec_text import kit_spec
from judge.classroom.exports.kit.steps import steps_of_brute_force
from judge.classroom.intake.assignment import Assignment
from judge.engine import Engine
from judge.errors import InputError
from judge.grading.cases import DEFAULT_SEED
from judge.grading.public_cases import as_lines, cases_file, checksum, steps_file
from judge.problem.kit import FILE_NAME_PATTERN, FORMAT, STARTERS, Kit
from judge.problem.mistakes import MODEL_FILE
from judge.problem.problem_set import Problem
from judge.problem.spec import Group, Spec, Sweep
from judge.problem.starter import starter_name, starter_source
from judge.storage.encoding import decode_text


@dataclass
class ProblemContents:
    spec: Spec
    # By their paths in the kit.
    files: dict[str, bytes]
    case_count: int
    warnings: list[str]
    # Apart from the rest, since several checkers may need parts of one shared module.
    checker: dict[str, Excerpt | bytes] = field(default_factory=dict)

    def drop_checker(self, cause: str) -> None:
        self.checker = {}
        self.warnings.append(
            f"The checker of {self.spec.id} {cause}, so the kit has no checker for it, and cannot "
            "tell whether an answer that differs from the model's is right. "
            "Have the checker use only `args`, `expected` and `got`."
        )


class KitContents:
    def __init__(self) -> None:
        self.problems: list[ProblemContents] = []

    def add(self, problem: ProblemContents) -> None:
        self.problems.append(problem)

    def files(self) -> dict[str, bytes]:
        files: dict[str, bytes] = {}
        excerpts: dict[str, list[Excerpt]] = defaultdict(list)
        for each in self.problems:
            files |= each.files
            for name, part in each.checker.items():
                if isinstance(part, bytes):
                    files[name] = part
                else:
                    excerpts[name].append(part)
        return files | {name: joined(parts).encode() for name, parts in excerpts.items()}


def problem_contents(engine: Engine, assignment: Assignment, name: str) -> ProblemContents:
    """The public cases are those of the public seed, which a class's feedback also shows."""
    problem, own_starter = assignment.problems[name], assignment.starters.get(name)
    _require_no_model(problem, own_starter or "")
    groups, signature = problem.spec.all_groups[1:], problem.spec.signature
    with engine.context(problem) as context:
        cases = {group.name: context.suite.cases(group, DEFAULT_SEED) for group in groups}
        steps = steps_of_brute_force(context)
    asked_for = assignment.files.get(name, "")
    kit = Kit(
        FORMAT,
        {group: checksum(each) for group, each in cases.items()},
        asked_for if re.fullmatch(FILE_NAME_PATTERN, asked_for) else None,
        own_starter is not None,
    )
    stored = tuple(_stored(group, len(cases[group.name])) for group in groups)
    spec, text = kit_spec(problem, kit, stored, list(assignment.problems).index(name) + 1)
    starter = own_starter or starter_source(replace(problem.spec, kit=kit))
    files = {
        f"problems/{name}.yaml": text.encode(),
        f"{STARTERS}/{starter_name(name)}": starter.encode(),
        steps_file(name): msgspec.json.encode(steps),
        **{cases_file(name, group): as_lines(each, signature) for group, each in cases.items()},
    }
    count = len(spec.examples) + sum(map(len, cases.values()))
    contents = ProblemContents(spec, files, count, list(_if_little_is_hidden(problem.spec)))
    if spec.comparison.checker:
        _add_checker(contents, problem, spec.comparison.checker)
    return contents


def _stored(group: Group, count: int) -> Group:
    sweep = Sweep(min(group.sweep.always, count)) if group.sweep else None
    return Group(group.name, group.weight, sweep=sweep)


def _add_checker(contents: ProblemContents, problem: Problem, function: str) -> None:
    try:
        code = CheckerCode(problem, function)
    except NeedsAnswer as error:
        contents.drop_checker(str(error))
        return
    contents.checker = code.files
    contents.warnings += (
        f"{file} imports {answer}, an answer. The checker of {problem.spec.id} does not use it, "
        "so the kit has the checker without that import."
        for file, answer in code.unused_answers
    )


def _require_no_model(problem: Problem, starter: str) -> None:
    model = decode_text(problem.files.get(f"reference/{problem.spec.id}/{MODEL_FILE}", b""))
    if model.strip() and "".join(model.split()) in "".join(starter.split()):
        raise InputError(
            f"The starter of {problem.spec.id} holds the model answer, so nothing was exported. "
            "Name another file as its `starter`."
        )


def _if_little_is_hidden(spec: Spec) -> Iterator[str]:
    fixed = [group for group in spec.all_groups if group.weight and not group.is_seeded]
    share = sum(each.weight for each in fixed) / sum(each.weight for each in spec.all_groups)
    if share > 1 / 2:
        names = ", ".join(f"`{each.name}`" for each in fixed)
        yield (
            f"{share:.0%} of the points of {spec.id} are for written cases ({names}). Those are "
            "public, so the kit holds them with their answers. Only generated cases can be hidden."
        )
