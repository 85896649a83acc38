"""Cases that a learner keeps. Their own answer is stored only where a kit knows none."""

from typing import Any

import msgspec
from msgspec import UNSET

from judge.errors import InputError
from judge.grading.cases import Case
from judge.grading.comparison import fault_in_answer
from judge.grading.own_cases import valid_cases_in
from judge.grading.problem_context import ProblemContext
from judge.grading.results import Record
from judge.grading.saved_inputs import KEPT, answered
from judge.practice.history import History
from judge.problem.display.python_text import brief
from judge.problem.problem_set import Problem
from judge.storage.files import describe_size

# Every submission runs them all.
MAX_CASES, MAX_BYTES = 50, 256 << 10


class Kept(Record, frozen=True):
    number: int
    args: dict[str, Any]
    # As `--args` takes it.
    text: str


class KeptCases(Record, frozen=True, kw_only=True):
    format: int = 1
    problem: str
    cases: tuple[Kept, ...]
    notes: tuple[str, ...] = ()


def kept_cases(problem: Problem, notes: tuple[str, ...] = ()) -> KeptCases:
    from judge.grading.pasted.writing import as_pasted

    spec = problem.spec
    cases = tuple(
        Kept(each.number, each.case["args"], as_pasted(each.case["args"], spec.signature))
        for each in History(problem.root).kept_cases(spec.id)
    )
    return KeptCases(problem=spec.id, cases=cases, notes=notes)


def keep(
    context: ProblemContext, args: Any, source: str = "", place: str = "--args"
) -> tuple[str, ...]:
    """Keeps all the cases in `args`, or none. Gives notes that say what was done."""
    spec, history = context.spec, History(context.problem.root)
    inputs, doubts = [], []
    for where, written in valid_cases_in(context.process, args, source, place):
        if len(msgspec.json.encode(written.args)) > MAX_BYTES:
            size = describe_size(MAX_BYTES)
            raise InputError(f"{where}: a kept case may take up to {size}. Run it with --cases.")
        case = answered(context, written.args)
        if not isinstance(case, Case):
            raise InputError(f"{where}: {case}. Check it against `judge show {spec.id}`.")
        inputs.append({"args": case.args(spec.signature)})
        if written.expected is UNSET:
            continue
        if not case.is_answered:
            inputs[-1]["expected"] = written.expected
        elif fault_in_answer(context.process, case, written.expected):
            doubts.append(
                f"For {written.name} you expected {brief(written.expected)}, but the model answer "
                f"gives {brief(case.expected)}. A kept case is judged by the model answer."
            )
    before = history.kept_cases(spec.id)
    new = _not_kept_yet(inputs, [each.case for each in before])
    corrected = [old for old in before if any(old.case["args"] == each["args"] for each in new)]
    if (total := len(before) + len(new) - len(corrected)) > MAX_CASES:
        raise InputError(
            f"A problem may have {MAX_CASES} {KEPT}, and this would make {total:,}. "
            f"Remove some with `judge cases {spec.id} --remove N`."
        )
    for each in new:
        history.keep_case(spec.id, each)
    for old in corrected:
        history.drop_case(spec.id, old.number)
    count = "the case" if len(inputs) == 1 else f"{len(new):,} of {len(inputs):,} cases"
    done = f"Kept {count}. Kept cases run first from now on." if new else "It was kept already."
    return (done, *doubts)


def _not_kept_yet(cases: list[dict[str, Any]], kept: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """One that is kept already counts as new if it comes with another answer."""
    new: list[dict[str, Any]] = []
    for case in cases:
        is_kept = any(old | case == old for old in kept)
        if not is_kept and all(case["args"] != each["args"] for each in new):
            new.append(case)
    return new


def remove(problem: Problem, number: int) -> None:
    name = problem.spec.id
    if not History(problem.root).drop_case(name, number):
        raise InputError(f"{name} has no kept case {number}. `judge cases {name}` lists them.")
