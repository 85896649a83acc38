"""The code that comes with a problem: its answers, and its starters."""

from typing import NamedTuple

from judge.classroom.marking.similarity.extraction import extract
from judge.classroom.marking.similarity.solution import unpacked
from judge.engine import Engine
from judge.problem.problem_set import Problem
from judge.problem.starter import starter_source
from judge.submission.reading import Submission, read_submission


class Answer(NamedTuple):
    name: str
    source: str


class Shipped(NamedTuple):
    # By outline.
    answers: dict[str, Answer]
    starter_outlines: set[str]
    # They are stripped.
    starter_lines: set[str]
    starter_features: set[int]


def shipped_with(engine: Engine, problem: Problem, own_starter: str | None) -> Shipped:
    files = {"the model answer": problem.folder / "solution.py"}
    files |= {
        f"accepted/{path.name}": path for path in sorted(problem.folder.glob("accepted/*.py"))
    }
    sources = {name: read_submission(path) for name, path in files.items() if path.is_file()}
    answers: dict[str, Answer] = {}
    for name, found in zip(sources, extract(engine, problem, [*sources.values()]), strict=True):
        if found.outline:
            answers.setdefault(found.outline, Answer(name, sources[name].source))
    starters = {starter_source(problem.spec, as_class) for as_class in (False, True)}
    starters.update(filter(None, [own_starter]))
    given = extract(engine, problem, [Submission("starter", each) for each in starters])
    return Shipped(
        answers,
        {each.outline for each in given if each.outline},
        {line.strip() for each in starters for line in each.split("\n")},
        {feature for each in given for feature, _, _ in unpacked(each.features)},
    )
