"""Where an answer in many parts first goes wrong: at which call, or at which token."""

from itertools import zip_longest
from typing import Any

from judge.grading.comparison import difference
from judge.grading.tokens import difference_in_tokens
from judge.problem.model import Args
from judge.problem.spec import Spec
from judge.problem.types import type_mismatch


def first_failure(spec: Spec, args: Args, expected: Any, got: Any) -> int | None:
    """Its index. Where a checker decides, a difference from the model's answer is no failure."""
    comparison, kind = spec.comparison, spec.signature.kind
    if kind == "class" and isinstance(got, list):
        results = zip(expected, got, spec.signature.answer_type(args).parts, strict=False)
        for at, (wanted, given, declared) in enumerate(results):
            if type_mismatch(given, declared, "") or (
                not comparison.checker and difference(wanted, given, declared, comparison)
            ):
                return at
    elif kind == "program" and isinstance(got, str) and not comparison.checker:
        for at, pair in enumerate(zip_longest(expected.split(), got.split(), fillvalue="")):
            if pair[0] != pair[1] and difference_in_tokens(*pair, comparison.tolerance):
                return at
    return None
