"""Inputs from the learner's history, made into cases for the problem as it is now."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec

from judge.grading.cases import Case, make_cases
from judge.grading.problem_context import ProblemContext
from judge.problem.model import Args
from judge.problem.process import ProblemCodeError
from judge.problem.spec import WrittenCase
from judge.storage.cache import digest

# No group of a problem can have these names.
KEPT, EARLIER = "kept cases", "earlier attempts"


class SavedInput(NamedTuple):
    name: str
    group: str
    args: Args
    # The learner's own, which counts only where a kit has no answer.
    expected: Any = msgspec.UNSET


def saved_cases(
    context: ProblemContext, saved: Sequence[SavedInput]
) -> tuple[list[Case], tuple[str, ...]]:
    """With a note for each kept case that is left out."""
    cases: dict[bytes, Case] = {}
    notes = []
    for each in saved:
        found = answered(context, each.args)
        if isinstance(found, Case):
            named = msgspec.structs.replace(found, name=each.name, group=each.group)
            if not named.is_answered and each.expected is not msgspec.UNSET:
                encoded = msgspec.json.encode(each.expected)
                named = msgspec.structs.replace(named, encoded_expected=encoded)
            cases.setdefault(found.encoded_args, named)
        elif each.group == KEPT:
            notes.append(
                f"Your {each.name} was not run, since the problem has changed: {found}. "
                f"`judge cases {context.spec.id} --remove N` removes it."
            )
    return list(cases.values()), tuple(notes)


def answered(context: ProblemContext, args: Args) -> Case | str:
    """The case with the model's answer, or why there is none.

    It is cached, so that an accepted submission need not start the problem's process.
    """
    cache, problem, process = context.sandbox.cache, context.problem, context.process
    key = digest("saved input", problem.fingerprint, msgspec.json.encode(args))
    if stored := cache.load(key, _decoded):
        return stored
    try:
        error = process.validation_errors([args])[0]
        found = error or make_cases(process, "", [WrittenCase(args)])[0]
    except ProblemCodeError:
        return "the model answer fails on this input"
    if problem.is_unchanged():
        cache.put(key, msgspec.msgpack.encode(found))
    return found


def _decoded(data: bytes) -> Case | str:
    found: Case | str = msgspec.msgpack.decode(data, type=Case | str)
    return found
