"""Compares a program's output token by token, so that white space makes no difference."""

import itertools
import re

from judge.grading.pairing import is_close
from judge.problem.display.python_text import brief

TOKEN = re.compile(r"\S+")
NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", re.ASCII)


def difference_in_tokens(expected: str, got: str, tolerance: float) -> str | None:
    """With a tolerance, a number that is expected with a point or an exponent may be close."""
    pairs = itertools.zip_longest(TOKEN.finditer(expected), TOKEN.finditer(got))
    for wanted, given in pairs:
        if not given:
            start = "The output ends" if got.strip() else "The program printed nothing"
            return f"{start}, where {brief(wanted[0])} should come next."
        if wanted and (wanted[0] == given[0] or _are_close(wanted[0], given[0], tolerance)):
            continue
        line = (
            f"Line {got.count(chr(10), 0, given.start()) + 1:,} of the output has {brief(given[0])}"
        )
        return (
            f"{line}, where {brief(wanted[0])} should be."
            if wanted
            else f"{line}, after the answer has ended."
        )
    return None


def _are_close(wanted: str, given: str, tolerance: float) -> bool:
    if not tolerance or wanted.lstrip("+-").isdigit() or max(len(wanted), len(given)) > 400:
        return False
    are_numbers = NUMBER.fullmatch(wanted) and NUMBER.fullmatch(given)
    return bool(are_numbers) and is_close(float(wanted), float(given), tolerance)
