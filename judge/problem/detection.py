"""Which problem a file is meant for, from its name and the functions that it defines."""

import re

from judge.errors import InputError
from judge.problem.problem_set import Problem, ProblemSet

# The judge never parses a submission outside the sandbox.
DEFINITION = re.compile(
    r"^[ \t\xa0]*(?:async +)?def[ \t\xa0]+(\w+)|^(\w+)[ \t]*=(?!=)", re.MULTILINE
)
MAX_COMPARED_NAMES = 200


def matching_problems(problems: list[Problem], file_name: str, source: str) -> list[Problem]:
    """One if the evidence is clear, none if there is none, and several if it is ambiguous."""
    by_function = problems_defined_in(problems, source)
    if len(by_function) == 1:
        return by_function
    candidates = by_function or problems
    fits = [_name_fit(each, file_name) for each in candidates]
    best = max(fits, default=0)
    if best == 0:
        defined = _defined_names(source)
        return by_function or [each for each in problems if _is_misspelt(each, defined)]
    return [each for each, fit in zip(candidates, fits, strict=True) if fit == best]


def problems_defined_in(problems: list[Problem], source: str) -> list[Problem]:
    defined = _defined_names(source)
    return [each for each in problems if defined & set(each.spec.signature.entry_names)]


def detect_problem(
    problems: ProblemSet, file_name: str, source: str, defect: str | None = None
) -> Problem:
    found = matching_problems(problems.all(), file_name, source)
    if len(found) == 1:
        return found[0]
    if found:
        choices = " or ".join(each.spec.id for each in found)
        raise InputError(f"{file_name} could be for {choices}. Choose with --problem ID.")
    raise InputError(
        defect
        or f"Neither the name of {file_name} nor its functions say which problem it is for. "
        "Add --problem ID; `judge list` shows the ids."
    )


def _defined_names(source: str) -> set[str]:
    return {function or name for function, name in DEFINITION.findall(source)}


def _is_misspelt(problem: Problem, defined: set[str]) -> bool:
    import difflib

    written = ["".join(_words(name)) for name in sorted(defined)[:MAX_COMPARED_NAMES]]
    return any(
        difflib.get_close_matches("".join(_words(name)), written, cutoff=0.9)
        for name in problem.spec.signature.entry_names
    )


def _name_fit(problem: Problem, file_name: str) -> int:
    """The length of the problem's longest name that stands in the file's name as whole words."""
    spec = problem.spec
    words = _words(file_name)
    runs = {
        "".join(words[start:end])
        for start in range(len(words))
        for end in range(start + 1, len(words) + 1)
    }
    names = (
        "".join(_words(name)) for name in (spec.id, *spec.aliases, *spec.signature.entry_names)
    )
    return max((len(name) for name in names if name in runs), default=0)


def _words(name: str) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+", name[:255])]
