"""python -m benchmarks.wasm_verdicts [PROBLEM ...] checks stated verdicts in WebAssembly."""

import sys
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import click

from judge.authoring.check_files import accepted_files
from judge.engine import Engine, Request
from judge.feedback.variants import all_variants
from judge.grading.groups import AllCases
from judge.grading.results import Report, Verdict
from judge.problem.problem_set import Problem, ProblemSet
from judge.sandbox.sandbox import Sandbox
from judge.storage.cache import Cache
from judge.submission.reading import read_submission


class Judgement(NamedTuple):
    name: str
    stated: Sequence[Verdict]
    report: Report

    @property
    def is_as_stated(self) -> bool:
        return self.report.verdict in self.stated


def judgements(engine: Engine, problem: Problem) -> Iterator[Judgement]:
    """Of each accepted solution and known mistake."""
    files = [problem.folder / "solution.py", *accepted_files(problem.folder)]
    solutions = [(file.name, [Verdict.ACCEPTED], read_submission(file)) for file in files]
    solutions += [
        (each.name, list(map(Verdict, each.mistake.verdicts)), each.submission())
        for each in all_variants(problem)
    ]
    for name, stated, submission in solutions:
        yield Judgement(name, stated, engine.judge(Request(problem, submission, AllCases())).report)


def sample(problems: ProblemSet) -> list[str]:
    """The BFS problems, and the first and the last of each pattern."""
    curriculum = problems.curriculum()
    assert curriculum
    ends = (each.problems[at] for each in curriculum.patterns for at in (0, -1))
    return list(dict.fromkeys([*curriculum.lists["bfs"], *ends]))


@click.command()
@click.argument("names", nargs=-1)
@click.option("--jobs", type=int, help="Cores to use. The verdicts do not depend on it.")
def main(names: tuple[str, ...], jobs: int | None) -> None:
    problems, count, wrong = ProblemSet(None, Cache()), 0, 0
    with Engine(Sandbox(Cache(), "wasm", cores=jobs)) as engine:
        for problem in map(problems.get, names or sample(problems)):
            found = list(judgements(engine, problem))
            cases = (case for each in found if each.report.accepted for case in each.report.cases)
            share = max((each.cpu_seconds for each in cases), default=0)
            share /= problem.spec.limits.cpu_seconds
            click.echo(f"{problem.spec.id}: {len(found)} judged, {share:.0%} of the limit used")
            for each in found:
                if not each.is_as_stated:
                    stated, report = " or ".join(each.stated), each.report
                    click.echo(f"  {each.name}: {report.verdict}, not {stated}. {report.message}")
            count += len(found)
            wrong += sum(not each.is_as_stated for each in found)
    click.echo(f"{count - wrong:,} of {count:,} got their stated verdicts.")
    sys.exit(bool(wrong))


if __name__ == "__main__":
    main()
