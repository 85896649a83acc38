"""What code earns that ignores its input, as `return -1` does."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

import msgspec

from judge.grading.cases import Case
from judge.grading.comparison import fault_in_answer
from judge.problem.process import ProblemCodeError, ProblemProcess
from judge.problem.signature import CALLS, Signature

# A case, and an answer to it as JSON.
Answered = tuple[Case, bytes]
# Where one answer can be right for several expected ones, the commonest may not be the best.
RIVALS = 10


class Constant(NamedTuple):
    """One answer, one result for each of a class's methods, or else an argument left as it was."""

    answer: bytes | None = None
    by_method: tuple[tuple[str, bytes], ...] = ()

    def answer_to(self, case: Case, signature: Signature) -> Any:
        if self.answer is not None:
            return msgspec.json.decode(self.answer)
        args = case.args(signature)
        if signature.answer and signature.answer.argument:
            return args[signature.answer.argument]
        results = {method: msgspec.json.decode(result) for method, result in self.by_method}
        return [results.get(method) for method, *_ in args.get(CALLS, ())]

    def passes(self, case: Case, process: ProblemProcess) -> bool:
        answer = self.answer_to(case, process.problem.spec.signature)
        try:
            return fault_in_answer(process, case, answer) is None
        # A checker may trip on another case's answer, which no student gave.
        except ProblemCodeError:
            return False


def commonest(answers: Iterable[Answered], signature: Signature, count: int) -> list[Constant]:
    """The constants that come closest to giving these answers."""
    if signature.answer and signature.answer.argument:
        return [Constant()]
    if signature.kind != "class":
        tally = Counter(answer for _, answer in answers)
        return [Constant(answer) for answer, _ in tally.most_common(count)]
    results: dict[str, Counter[bytes]] = defaultdict(Counter)
    for case, answer in answers:
        if isinstance(given := msgspec.json.decode(answer), list):
            for (method, *_), result in zip(case.args(signature)[CALLS], given, strict=False):
                results[method][msgspec.json.encode(result)] += 1
    usual = ((method, each.most_common(1)[0][0]) for method, each in results.items())
    return [Constant(by_method=tuple(usual))]


def passed_by_constants(cases: list[Case], process: ProblemProcess) -> list[frozenset[Case]]:
    """For each constant that may be the best, the cases that it passes."""
    expected = ((case, case.encoded_expected) for case in cases)
    return [
        frozenset(case for case in cases if constant.passes(case, process))
        for constant in commonest(expected, process.problem.spec.signature, RIVALS)
    ]
