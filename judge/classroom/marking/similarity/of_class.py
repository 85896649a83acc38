"""Compares a class's solutions with each other, and with those of earlier terms."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from msgspec import UNSET

from judge.classroom.intake.assignment import Assignment
from judge.classroom.intake.earlier_terms import Term
from judge.classroom.intake.handins import HandIn
from judge.classroom.marking.similarity.comparison import side_by_side
from judge.classroom.marking.similarity.extraction import extract
from judge.classroom.marking.similarity.flags import Flags
from judge.classroom.marking.similarity.ranking import Pair, Ranking
from judge.classroom.marking.similarity.shipped import shipped_with
from judge.classroom.marking.similarity.solution import Solution, on_lines
from judge.classroom.records import Comparison, Judged, SimilarPair
from judge.engine import Engine
from judge.errors import JudgeError
from judge.submission.reading import Submission

MAX_COMPARISONS, MAX_COMPARED_LINES = 100, 10_000


class Similarity:
    def __init__(
        self,
        engine: Engine,
        assignment: Assignment,
        handins: Sequence[HandIn],
        earlier: Sequence[Term],
    ) -> None:
        self._engine, self._assignment, self._earlier = engine, assignment, earlier
        self._handins = sorted(handins, key=lambda each: each.student)
        self._found: list[tuple[str, Pair]] = []
        self._rare: dict[str, Mapping[int, float]] = {}
        # By problem, then by student.
        self.flags: dict[str, dict[str, str]] = {problem: {} for problem in assignment.problems}
        self.warnings: list[str] = []

    def compare(self, problem: str, judged: Mapping[str, Judged]) -> None:
        try:
            self._compare(problem, judged)
        except JudgeError as error:
            self.warnings.append(f"The solutions to {problem} were not compared: {error}")
        self._found.sort(key=lambda each: -each[1].score)

    def pairs(self) -> tuple[SimilarPair, ...]:
        return tuple(_record(*each) for each in self._found)

    def comparisons(self) -> Iterator[Comparison]:
        """Of the first pairs, as many as a page can hold."""
        lines = 0
        for problem, pair in self._found[:MAX_COMPARISONS]:
            sides, functions = side_by_side(pair.one, pair.other, self._rare[problem])
            lines += sum(len(file.lines) for side in sides for file in side.files)
            if lines > MAX_COMPARED_LINES:
                return
            yield Comparison(_record(problem, pair), sides, functions)

    def _compare(self, name: str, judged: Mapping[str, Judged]) -> None:
        problem = self._assignment.problems[name]
        shipped = shipped_with(self._engine, problem, self._assignment.starters.get(name))
        solutions = self._solutions(name, judged)
        given = shipped.starter_features | on_lines(solutions, shipped.starter_lines)
        ranking = Ranking(solutions, given)
        self._found += ((name, pair) for pair in ranking.pairs())
        self._rare[name] = ranking.weights
        alike: dict[str, list[Solution]] = defaultdict(list)
        for each in solutions:
            if each.term is None and (outline := judged[each.student].outline):
                alike[outline].append(each)
        flags = Flags(name, shipped, ranking)
        for outline, same in alike.items():
            flags.add(outline, same)
        self.flags[name] = flags.by_student
        self.warnings += flags.warnings

    def _solutions(self, problem: str, judged: Mapping[str, Judged]) -> list[Solution]:
        solutions = []
        waiting: list[tuple[str, str | None, Submission]] = []
        for handin in self._handins:
            if (result := judged.get(handin.student)) and result.outline:
                submission = handin.chosen[problem].submission
                if result.features is UNSET:
                    waiting.append((handin.student, None, submission))
                else:
                    solutions.append(_solution(handin.student, None, submission, result.features))
        for term in self._earlier:
            waiting += ((each, term.name, code) for each, code in term.work[problem].items())
        sources = [submission for _, _, submission in waiting]
        found = extract(self._engine, self._assignment.problems[problem], sources)
        for each, (outline, features) in zip(waiting, found, strict=True):
            solutions += [_solution(*each, features)] * bool(outline)
        return solutions


def _solution(student: str, term: str | None, code: Submission, features: bytes) -> Solution:
    files = ((code.name, code.source), *((each.file, each.source) for each in code.modules))
    return Solution(student, term, files, features)


def _record(problem: str, pair: Pair) -> SimilarPair:
    return SimilarPair(problem, (pair.one.label, pair.other.label), pair.score)
