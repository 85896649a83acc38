"""Which problem a file is meant for, from its name and what it defines."""

import re
from typing import TypeVar

from judge.calling.convention import Kind
from judge.calling.invocation import ANSWER_CLASS
from judge.errors import InputError
from judge.problem.broken_spec import BrokenSpec
from judge.problem.problem_set import Problem, ProblemSet

# The judge never parses a submission outside the sandbox.
DEFINITION = re.compile(
    r"^[ \t\xa0]*(?:async +)?def[ \t\xa0]+(\w+)|^(\w+)[ \t]*=(?!=)", re.MULTILINE
)
CLASS = re.compile(r"^[ \t\xa0]*class[ \t\xa0]+(\w+)", re.MULTILINE)
COMMENT = re.compile(r"#.*")
READING = re.compile(r"\binput\b[ \t]*[(,)]|\bstdin\b|\bopen\([ \t]*0\b")
# A starter's comment has these words, and then the problem's id.
HEADER = "The whole statement: judge show"
HEADER_LINE = re.compile(rf"# {HEADER} ([\w-]+)")
MAX_COMPARED_NAMES, MAX_CHOICES = 200, 20
Candidate = TypeVar("Candidate", bound=Problem | BrokenSpec)


def matching_problems(problems: list[Candidate], file_name: str, source: str) -> list[Candidate]:
    """One if the evidence is clear, none if there is none, and several if it is ambiguous."""
    if programs := programs_meant(problems, file_name, source):
        return programs
    defined, found = _defined_names(source), problems_defined_in(problems, source)
    misspelt = (
        each for each in problems if _kind(each) == "function" and _is_misspelt(each, defined)
    )
    if functions := [each for each in found if _kind(each) == "function"]:
        # A class beside the function, such as a trie, is its helper.
        found = functions
    elif found and (near := list(misspelt)):
        found = [each for each in near if _name_fit(each, file_name)] or found
    if len(found) == 1:
        return found
    if named := _best_named(found or problems, file_name):
        return named
    classes = set(CLASS.findall(source))
    return found or [
        each
        for each in problems
        if _is_misspelt(each, defined if _kind(each) == "function" else classes)
    ]


def problems_defined_in(problems: list[Candidate], source: str) -> list[Candidate]:
    """A program defines nothing, so it is never among them."""
    names, classes = _defined_names(source), set(CLASS.findall(source))
    by_class = [each for each in problems if _has_class(each, classes, names)]
    # Of those that ask for the same class, its methods tell which is meant.
    complete = [each for each in by_class if names.issuperset(_methods(each))]
    taken = {_entry_names(each)[0] for each in complete}
    by_class = [each for each in by_class if each in complete or _entry_names(each)[0] not in taken]
    # A method that a class must have is no sign of a function of the same name.
    methods = {name for each in by_class for name in _methods(each)}
    names -= {name for name in methods if not re.search(rf"^def {name}\b", source, re.MULTILINE)}
    return [
        each
        for each in problems
        if each in by_class or (_kind(each) == "function" and names & set(_entry_names(each)))
    ]


def programs_meant(problems: list[Candidate], file_name: str, source: str) -> list[Candidate]:
    """By the starter's header or the file's name, which outrank a program's own variables."""
    programs = [each for each in problems if _kind(each) == "program"]
    if not programs:
        return []
    headed = problems_in_header(programs, source)
    if not reads_input(source):
        return [] if problems_defined_in(problems, source) else headed
    named = [each for each in _best_named(problems, file_name) if each in programs]
    # A file that began as a copy of another's starter is more likely named rightly.
    return named if len(named) == 1 else headed or named


def problems_in_header(problems: list[Candidate], source: str) -> list[Candidate]:
    ids = set(HEADER_LINE.findall(source))
    return [each for each in problems if _names(each)[0] in ids]


def reads_input(source: str) -> bool:
    return bool(READING.search(COMMENT.sub("", source)))


def detect_problem(
    problems: ProblemSet, file_name: str, source: str, defect: str | None = None, guess: bool = True
) -> Problem:
    """With `guess`, a file that nothing else places may be for a program, which defines nothing."""
    sound, broken = problems.survey()
    candidates: list[Problem | BrokenSpec] = [*sound, *broken]
    found = matching_problems(candidates, file_name, source)
    if guess and not found and (reads_input(source) or len(candidates) == 1):
        found = [each for each in candidates if _kind(each) == "program"]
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
        choices = " or ".join(_names(each)[0] for each in found[:MAX_CHOICES])
        choices += f" or {len(found) - MAX_CHOICES:,} more" * (len(found) > MAX_CHOICES)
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
    if not broken.may_ask_for(_defined_names(source) | set(CLASS.findall(source))):
        return False
    clear = [*problems_defined_in(found, source), *programs_meant(found, file_name, source)]
    fits = [_name_fit(each, file_name) for each in clear]
    return not fits or _name_fit(broken, file_name) > max(fits)


def _names(problem: Problem | BrokenSpec) -> tuple[str, ...]:
    """The id, and then the aliases."""
    spec = problem if isinstance(problem, BrokenSpec) else problem.spec
    return spec.id, *spec.aliases


def _entry_names(problem: Problem | BrokenSpec) -> tuple[str, ...]:
    return (problem if isinstance(problem, BrokenSpec) else problem.spec.signature).entry_names


def _own_names(problem: Problem | BrokenSpec) -> list[str]:
    """Any answer may have a class `Solution`, or be in solution.py."""
    return [name for name in _entry_names(problem) if name != ANSWER_CLASS]


def _kind(problem: Problem | BrokenSpec) -> Kind:
    return (problem if isinstance(problem, BrokenSpec) else problem.spec.signature).kind


def _methods(problem: Problem | BrokenSpec) -> tuple[str, ...]:
    if _kind(problem) == "round trip":
        return _entry_names(problem)[1:]
    if isinstance(problem, BrokenSpec):
        return problem.member_names
    return tuple(each.name for each in problem.spec.signature.methods)


def _has_class(problem: Problem | BrokenSpec, classes: set[str], functions: set[str]) -> bool:
    if _kind(problem) in ("function", "program"):
        return False
    name, has_methods = _entry_names(problem)[0], functions.issuperset(_methods(problem))
    if name == ANSWER_CLASS:
        return name in classes and has_methods and bool(_methods(problem))
    return name in classes or (_kind(problem) == "round trip" and has_methods)


def _defined_names(source: str) -> set[str]:
    return {function or name for function, name in DEFINITION.findall(source)}


def _is_misspelt(problem: Problem | BrokenSpec, defined: set[str]) -> bool:
    import difflib

    written = ["".join(_words(name)) for name in sorted(defined)[:MAX_COMPARED_NAMES]]
    return any(
        difflib.get_close_matches("".join(_words(name)), written, cutoff=0.9)
        for name in _own_names(problem)
    )


def _best_named(problems: list[Candidate], file_name: str) -> list[Candidate]:
    fits = [_name_fit(each, file_name) for each in problems]
    best = max(fits, default=0)
    return [each for each, fit in zip(problems, fits, strict=True) if fit == best > 0]


def _name_fit(problem: Problem | BrokenSpec, file_name: str) -> int:
    """The length of the problem's longest name that stands in the file's name as whole words."""
    words = _words(file_name)
    runs = {
        "".join(words[start:end])
        for start in range(len(words))
        for end in range(start + 1, len(words) + 1)
    }
    names = ("".join(_words(name)) for name in (*_names(problem), *_own_names(problem)))
    return max((len(name) for name in names if name in runs), default=0)


def _words(name: str) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+", name[:255])]
