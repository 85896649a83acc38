"""The one problem of a set that a file is for, or an error that asks."""

from judge.calling.invocation import ANSWER_CLASS
from judge.errors import InputError
from judge.problem.broken_spec import BrokenSpec
from judge.problem.file_names import is_sequel
from judge.problem.listing import Listing
from judge.problem.matching import Clues, has_a_common_name, reads_input
from judge.problem.problem_set import Problem, ProblemSet

MAX_CHOICES = 20
Candidate = Listing | BrokenSpec


def detect_problem(
    problems: ProblemSet, file_name: str, source: str, defect: str | None = None, guess: bool = True
) -> Problem:
    """With `guess`, a file that nothing else places may be for a program, which defines nothing."""
    clues, broken, catalogue = Clues(file_name, source), problems.broken, problems.catalogue
    candidates: list[Candidate] = [*catalogue.listings, *broken]
    if catalogue.curriculum.detected_first:
        first = [each for each in candidates if each.listing.id in catalogue.detected_first]
        found = _among_first(clues, first, candidates) or _without_guessing(clues, candidates)
    else:
        found = clues.matching(candidates)
    if guess and not found and (reads_input(source) or len(candidates) == 1):
        found = [each for each in candidates if each.listing.kind == "program"]
    if len(found) == 1 and isinstance(found[0], BrokenSpec):
        raise found[0].error
    for each in broken:
        if (found or not defect) and _may_be_meant(each, found, clues):
            raise InputError(
                f"{each.error} If {file_name} is for another problem, add --problem ID."
            )
    if len(found) == 1:
        return problems.get(found[0].listing.id)
    if found:
        choices = " or ".join(each.listing.id for each in found[:MAX_CHOICES])
        choices += f" or {len(found) - MAX_CHOICES:,} more" * (len(found) > MAX_CHOICES)
        raise InputError(f"{file_name} could be for {choices}. Choose with --problem ID.")
    raise InputError(
        defect
        or f"Neither the name of {file_name} nor its functions say which problem it is for. "
        "Add --problem ID; `judge list` shows the ids."
    )


def _among_first(clues: Clues, first: list[Candidate], every: list[Candidate]) -> list[Candidate]:
    """A file keeps its problem when more are added, unless it is plainly for one of those."""
    later = [each for each in clues.defined(every) if each not in first]
    if clues.in_header(later):
        return []
    answered = (each.listing for each in later if clues.is_plainly_answered(each.listing))
    is_for_later = any(e.kind != "function" or clues.has_parameters_of(e) for e in answered)
    if is_for_later and not (clues.defined(first) or clues.misspelt(first)):
        return []
    found = clues.matching(first)
    return found if len(found) == 1 else []


def _without_guessing(clues: Clues, candidates: list[Candidate]) -> list[Candidate]:
    """In a large set, a helper or an answer to something else may have a problem's name."""
    found = clues.matching(candidates)
    defined = clues.defined(found)
    if not defined or clues.in_header(found):
        return found
    if any(clues.is_plainly_answered(each.listing) for each in defined):
        exact = [each for each in candidates if clues.name.is_that_of(each.listing)]
        exact = [e for e in exact if not any(is_sequel(f.listing, e.listing) for f in found)]
        return found + _not_defined(clues, exact)
    numbered = [each for each in candidates if clues.name.has_number_of(each.listing)]
    named = clues.in_header(candidates) or clues.best_named(candidates) or numbered
    if any(each in found for each in named):
        return found
    answers = [each for each in found if not _is_helper(clues, each.listing)]
    if others := _not_defined(clues, named or clues.misspelt(candidates)):
        return answers + others
    if len(answers) == 1 and has_a_common_name(only := answers[0].listing):
        return answers if clues.has_parameters_of(only) else []
    return answers


def _not_defined(clues: Clues, candidates: list[Candidate]) -> list[Candidate]:
    """Those that the file defines have been weighed already."""
    defined = clues.definitions.names | clues.definitions.classes - {ANSWER_CLASS}
    return [each for each in candidates if defined.isdisjoint(each.listing.entry_names)]


def _is_helper(clues: Clues, problem: Listing) -> bool:
    callers = clues.definitions.callers(problem.entry_names)
    in_a_solution = any(each.parent and each.parent.name == ANSWER_CLASS for each in callers)
    is_unlike = bool(clues.users_of(problem)) and not clues.has_parameters_of(problem)
    return in_a_solution or is_unlike or clues.is_only_a_helper(problem)


def _may_be_meant(broken: BrokenSpec, found: list[Candidate], clues: Clues) -> bool:
    """Whether mending the spec could change what was found."""
    if not broken.may_ask_for(clues.definitions.names | clues.definitions.classes):
        return False
    fits = [clues.name.fit(e.listing) for e in (*clues.defined(found), *clues.programs(found))]
    return not fits or clues.name.fit(broken.listing) > max(fits)
