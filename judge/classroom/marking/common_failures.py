"""Groups the students whose code fails alike, whether or not an author foresaw the mistake.

Each rule gives a failure a key, and equal keys make a group. So the work grows only with the class,
and no chain of near likenesses joins two failures that have nothing in common.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple

from judge.classroom.marking.masking import masked_code, masked_message, masked_patch, without_place
from judge.classroom.records import CommonFailure, FailureKind, Judged
from judge.grading.results import TOO_COSTLY, Verdict
from judge.submission.reading import EMPTY


class Likeness(NamedTuple):
    key: Hashable
    title: str


def common_failures(problem: str, judged: Mapping[str, Judged]) -> list[CommonFailure]:
    """From student to result. Each who failed is in one group, by the first rule that finds one."""
    left = {
        student: each
        for student, each in judged.items()
        if each.verdict not in (Verdict.ACCEPTED, Verdict.JUDGE_ERROR)
    }
    found = []
    for kind, rule in RULES:
        alike: dict[Hashable, dict[str, str]] = defaultdict(dict)
        for student, each in left.items():
            if likeness := rule(each):
                alike[likeness.key][student] = likeness.title
        for titles in alike.values():
            if len(titles) > 1 or kind in ("mistake", "other"):
                example = _most_telling({student: left.pop(student) for student in titles})
                found.append(CommonFailure(problem, kind, titles[example], tuple(titles), example))
    return found


def _most_telling(members: Mapping[str, Judged]) -> str:
    """One with the commonest repair, then the smallest, then the shortest failing input."""
    repairs = {key: masked_patch(each.repair.patch) for key, each in members.items() if each.repair}
    counts = Counter(repairs.values())

    def rank(student: str) -> tuple[int, int, float]:
        repair, shown = repairs.get(student, ""), members[student].feedback.counterexample
        length = len(repr(shown.args)) if shown and shown.args is not None else math.inf
        return -counts[repair], repair.count("\n"), length

    return min(members, key=rank)


def _mistake(judged: Judged) -> Likeness | None:
    diagnosis = judged.feedback.diagnosis
    return Likeness(diagnosis.id, _as_title(diagnosis.id)) if diagnosis else None


def _slip(judged: Judged) -> Likeness | None:
    """A slip that a repair leaves in place is not why the code fails."""
    repair = judged.repair
    slips = [
        each
        for each in judged.feedback.slips
        if not repair or (not each.file and each.line in repair.lines)
    ]
    return Likeness(slips[0].id, f"A slip: {slips[0].id.replace('-', ' ')}") if slips else None


def _answers(judged: Judged) -> Likeness | None:
    seen = judged.behaviour
    if not seen or seen.is_blanket:
        return None
    if judged.feedback.endless:
        what = "Never ends"
    elif seen.offset:
        what = f"Answers {abs(seen.offset)} too {'high' if seen.offset > 0 else 'low'}"
    else:
        what = _raised(judged) or "The same wrong answers"
    return Likeness(seen.answers, f"{what}, on {_share(judged)}")


def _repair(judged: Judged) -> Likeness | None:
    if not judged.repair:
        return None
    return Likeness(masked_patch(judged.repair.patch), "The same change repairs them")


def _endless(judged: Judged) -> Likeness | None:
    endless = judged.feedback.endless
    if not endless or not endless.lines:
        return None
    if endless.kind == "recursion":
        return Likeness(endless.kind, "Recursion that never ends")
    return Likeness(masked_code([endless.lines[0].code])[0], "An endless loop of the same form")


def _error(judged: Judged) -> Likeness | None:
    """One error has many causes, so the line must be alike too."""
    shown = judged.feedback.counterexample
    if not shown or not (error := _raised(judged)) or not shown.traceback:
        return None
    line = masked_code([shown.traceback[-1].code])[0]
    return Likeness((error, line), f"{error}, on a line of the same form")


def _never_ran(judged: Judged) -> Likeness | None:
    if not (judged.failed_to_load or judged.verdict in (Verdict.COMPILE_ERROR, Verdict.FORBIDDEN)):
        return None
    message, _, quoted = judged.message.partition("\n")
    if message.endswith(EMPTY):
        return Likeness(EMPTY, "The file is empty")
    # What follows names the student's own functions or parameters.
    cause = without_place(message).partition(", but ")[0].rstrip(".")
    is_vague = cause == "Invalid syntax" or judged.verdict is Verdict.RUNTIME_ERROR
    line = masked_code([quoted.partition("\n")[0]])[0] if is_vague else None
    return Likeness((cause, line), f"{judged.verdict.label}: {cause}")


def _cases(judged: Judged) -> Likeness | None:
    """Failing most cases says little, and failing the same few says much."""
    seen = judged.behaviour
    if not seen or seen.is_blanket or 2 * seen.failed > seen.tried:
        return None
    return Likeness(seen.cases, f"Fail in different ways on {_share(judged)}")


def _blanket(judged: Judged) -> Likeness | None:
    seen, shown = judged.behaviour, judged.feedback.counterexample
    if not seen or not shown or shown.verdict is not Verdict.WRONG_ANSWER:
        return None
    return Likeness(seen.answers, "The same answer to most inputs, perhaps for different causes")


def _first_failures(judged: Judged) -> Likeness | None:
    """For code that is right on the small public cases. These may be hidden."""
    if judged.behaviour or not judged.failures:
        return None
    key = tuple(
        (each.group, each.call, each.verdict, each.got)
        + (() if each.verdict in TOO_COSTLY else (masked_message(each.message),))
        for each in judged.failures
    )
    groups = ", ".join(each.group for each in judged.failures)
    title = f"{judged.verdict.label} at the same case of {groups}"
    exponent = judged.feedback.exponent
    power = None if exponent is None else round(exponent)
    return Likeness((key, power), title + f", in time that grows like n^{power}" * bool(power))


def _other(judged: Judged) -> Likeness:
    return Likeness(None, "Each fails in a way of their own")


def _raised(judged: Judged) -> str | None:
    shown = judged.feedback.counterexample
    return (
        masked_message(shown.message) if shown and shown.verdict is Verdict.RUNTIME_ERROR else None
    )


def _share(judged: Judged) -> str:
    assert judged.behaviour
    failed, tried = judged.behaviour.failed, judged.behaviour.tried
    return f"{'all' if failed == tried else f'the same {failed:,} of'} {tried:,} small public cases"


def _as_title(name: str) -> str:
    return name.replace("-", " ").capitalize()


# The surest sign of one cause comes first.
RULES: tuple[tuple[FailureKind, Callable[[Judged], Likeness | None]], ...] = (
    ("mistake", _mistake),
    ("never_ran", _never_ran),
    ("slip", _slip),
    ("answers", _answers),
    ("repair", _repair),
    ("endless", _endless),
    ("error", _error),
    ("cases", _cases),
    ("first_failures", _first_failures),
    ("blanket", _blanket),
    ("other", _other),
)
