"""Which problem a file is meant for, from its name and the functions that it defines."""

import re
from typing import TypeVar

from judge.errors import InputError
from judge.problem.broken_spec import BrokenSpec
from judge.problem.problem_set import Problem, ProblemSet

# The judge never parses a submission outside the sandbox.
DEFINITION = re.compile(
    r"^[ \t\xa0]*(?:async +)?def[ \t\xa0]+(\w+)|^(\w+)[ \t]*=(?!=)", re.MULTILINE
)
MAX_COMPARED_NAMES = 200
Candidate = TypeVar("Candidate", bound=Problem | BrokenSpec)


def matching_problems(problems: list[Candidate], file_name: str, source: str) -> list[Candidate]:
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


def problems_defined_in(problems: list[Candidate], source: str) -> list[Candidate]:
    defined = _defined_names(source)
    return [each for each in problems if defined & set(_entry_names(each))]


def detect_problem(
    problems: ProblemSet, file_name: str, source: str, defect: str | None = None
) -> Problem:
    sound, broken = problems.survey()
    candidates: list[Problem | BrokenSpec] = [*sound, *broken]
    found = matching_problems(candidates, file_name, source)
    if len(found) == 1 and isinstance(found[0], BrokenSpec):
        raise found[0].error
    for each in broken:
        if (found or not defect) and _may_be_meant(each, found, file_name, source):
            raise InputError(
                f"{each.error} If {file_name} is for another problem, add --problem ID."
            )
    if len(found) == 1 and isinstance(found[0], Problem):
        return found[0]
    if found:
        choices = " or ".join(_names(each)[0] for each in found)
        raise InputError(f"{file_name} could be for {choices}. Choose with --problem ID.")
    raise InputError(
        defect
        or f"Neither the name of {file_name} nor its functions say which problem it is for. "
        "Add --problem ID; `judge list` shows the ids."
    )


def _may_be_meant(
    broken: BrokenSpec, found: list[Problem | BrokenSpec], file_name: str, source: str
) -> bool:
    """Whether mending the spec could change what was found."""
    if not broken.may_ask_for(_defined_names(source)):
        return False
    fits = [_name_fit(each, file_name) for each in problems_defined_in(found, source)]
    return not fits or _name_fit(broken, file_name) > max(fits)


def _names(problem: Problem | BrokenSpec) -> tuple[str, ...]:
    """The id, and then the aliases."""
    spec = problem if isinstance(problem, BrokenSpec) else problem.spec
    return spec.id, *spec.aliases


def _entry_names(problem: Problem | BrokenSpec) -> tuple[str, ...]:
    return (problem if isinstance(problem, BrokenSpec) else problem.spec.signature).entry_names


def _defined_names(source: str) -> set[str]:
    return {function or name for function, name in DEFINITION.findall(source)}


def _is_misspelt(problem: Problem | BrokenSpec, defined: set[str]) -> bool:
    import difflib

    written = ["".join(_words(name)) for name in sorted(defined)[:MAX_COMPARED_NAMES]]
    return any(
        difflib.get_close_matches("".join(_words(name)), written, cutoff=0.9)
        for name in _entry_names(problem)
    )


def _name_fit(problem: Problem | BrokenSpec, file_name: str) -> int:
    """The length of the problem's longest name that stands in the file's name as whole words."""
    words = _words(file_name)
    runs = {
        "".join(words[start:end])
        for start in range(len(words))
        for end in range(start + 1, len(words) + 1)
    }
    names = ("".join(_words(name)) for name in (*_names(problem), *_entry_names(problem)))
    return max((len(name) for name in names if name in runs), default=0)


def _words(name: str) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+", name[:255])]
