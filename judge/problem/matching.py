"""Which of some problems a file fits, by what it defines, its name and its starter's header."""

import functools
import re
from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from judge.calling.invocation import ANSWER_CLASS
from judge.problem.definitions import COMMENT, Definition, Definitions
from judge.problem.file_names import FileName, is_sequel, joined, own_names, words_of
from judge.problem.listing import Listing

READING = re.compile(r"\binput\b[ \t]*[(,)]|\bstdin\b|\bopen\([ \t]*0\b")
# A starter's comment has these words, and then the problem's id.
HEADER = "The whole statement: judge show"
HEADER_LINE = re.compile(rf"# {HEADER} ([\w-]+)")
MAX_COMPARED_NAMES = 200
TRYING_WORDS = frozenset({"main", "test", "tests"})


class Listed(Protocol):
    @property
    def listing(self) -> Listing: ...


Candidate = TypeVar("Candidate", bound=Listed)


def reads_input(source: str) -> bool:
    return bool(READING.search(COMMENT.sub("", source)))


def has_a_common_name(problem: Listing) -> bool:
    """A function of one word, such as `solve`, may be anything."""
    names = own_names(problem)
    return problem.kind == "function" and all(len(words_of(name)) == 1 for name in names)


class Clues:
    """What one file says of its problem."""

    def __init__(self, file_name: str, source: str) -> None:
        self.name, self.definitions, self._source = FileName(file_name), Definitions(source), source

    def matching(self, problems: Sequence[Candidate]) -> list[Candidate]:
        """One if the evidence is clear, none if there is none, and several if it is ambiguous."""
        if programs := self.programs(problems):
            return programs
        found = self.defined(problems)
        if functions := _of_kind("function", found):
            # A class beside the function, such as a trie, is its helper.
            found = functions
        elif found and (near := self.misspelt(_of_kind("function", problems))):
            methods = {name for each in found for name in each.listing.methods}
            near = [each for each in near if methods.isdisjoint(each.listing.entry_names)]
            found = [each for each in near if self.name.fit(each.listing)] or found
        if found:
            return self.told_apart(found)
        return self.best_named(problems) or self.misspelt(problems) or self.in_header(problems)

    def defined(self, problems: Sequence[Candidate]) -> list[Candidate]:
        """A program defines nothing, so it is never among them."""
        names = self.definitions.names
        by_class = [each for each in problems if self._has_class(each.listing)]
        # Of those that ask for the same class, its methods tell which is meant.
        complete = [each for each in by_class if names.issuperset(each.listing.methods)]
        taken = {each.listing.entry_names[0] for each in complete}
        by_class = [e for e in by_class if e in complete or e.listing.entry_names[0] not in taken]
        # A method that a class must have is no sign of a function of the same name.
        methods = {name for each in by_class for name in each.listing.methods}
        names = names - {name for name in methods if not self._is_top_level(name)}
        found = [
            each
            for each in problems
            if (each.listing.kind == "function" and not names.isdisjoint(each.listing.entry_names))
            or each in by_class
        ]
        return _narrowed(found, lambda each: not self.is_only_a_helper(each))

    def programs(self, problems: Sequence[Candidate]) -> list[Candidate]:
        """By the starter's header or the file's name, which outrank a program's own variables."""
        if not (programs := _of_kind("program", problems)):
            return []
        headed = self.in_header(programs)
        if not reads_input(self._source):
            return [] if self.defined(problems) else headed
        named = [each for each in self.best_named(problems) if each in programs]
        # A file that began as a copy of another's starter is more likely named rightly.
        return named if len(named) == 1 else headed or named

    def in_header(self, problems: Sequence[Candidate]) -> list[Candidate]:
        return [each for each in problems if each.listing.id in self._headers]

    def best_named(self, problems: Sequence[Candidate]) -> list[Candidate]:
        fits = [self.name.fit(each.listing) for each in problems]
        best = max(fits, default=0)
        return [each for each, fit in zip(problems, fits, strict=True) if fit == best > 0]

    def misspelt(self, problems: Sequence[Candidate]) -> list[Candidate]:
        import difflib

        functions, classes = (
            [joined(name) for name in sorted(names)[:MAX_COMPARED_NAMES]]
            for names in (self.definitions.names, self.definitions.classes)
        )
        return [
            each
            for each in problems
            if any(
                difflib.get_close_matches(
                    joined(name),
                    functions if each.listing.kind == "function" else classes,
                    cutoff=0.9,
                )
                for name in own_names(each.listing)
            )
        ]

    def told_apart(self, found: list[Candidate]) -> list[Candidate]:
        """Of problems that the file defines, those that it is most likely for."""
        if len(found) < 2:
            return found
        called = [each.listing for each in self.called(found)]
        found = _narrowed(found, functools.partial(self._is_named_among, found))
        found = _narrowed(found, lambda each: each.id in self._headers)
        found = _narrowed(found, lambda each: each not in called)
        found = _narrowed(found, lambda each: self.definitions.names.issuperset(each.methods))
        # Only among those that share a function: two answers in one file are both meant.
        if not _share_a_name(found):
            return found
        return _narrowed(_narrowed(found, self._takes_as_many), self.has_parameters_of)

    def called(self, found: Sequence[Candidate]) -> list[Candidate]:
        """Those whose function is called by that of another."""
        entries = {name for each in found for name in each.listing.entry_names}
        return [
            each
            for each in found
            if any(e.name in entries for e in self.definitions.callers(each.listing.entry_names))
        ]

    def is_only_a_helper(self, problem: Listing) -> bool:
        """Whether no function of its name could be called as the answer."""

        def is_helper(each: Definition) -> bool:
            if (parent := each.parent) and parent.name.lower() != ANSWER_CLASS.lower():
                return True
            return _needs_more(each, problem) and bool(self.definitions.callers((each.name,)))

        named = self.definitions.named(problem.entry_names)
        return problem.kind == "function" and all(map(is_helper, named))

    def is_plainly_answered(self, problem: Listing) -> bool:
        """Given that it is defined: nothing uses it, and few helpers have such a name."""
        if problem.kind != "function":
            return self.definitions.names.issuperset(problem.methods) and not self.users_of(problem)
        is_used = self.users_of(problem) or self.is_only_a_helper(problem)
        return not (has_a_common_name(problem) or is_used) and self._takes_as_many(problem)

    def users_of(self, problem: Listing) -> list[Definition]:
        """The functions that call it, but for its own methods and those that only try it out."""
        names = problem.entry_names
        callers = self.definitions.callers(names)
        callers = [each for each in callers if not (each.parent and each.parent.name in names)]
        return [each for each in callers if TRYING_WORDS.isdisjoint(words_of(each.name))]

    def has_parameters_of(self, problem: Listing) -> bool:
        wanted = [*map(joined, problem.parameters or ())]
        written = (each.parameters for each in self.definitions.named(problem.entry_names))
        return any(each is not None and [*map(joined, each)] == wanted for each in written)

    def _takes_as_many(self, problem: Listing) -> bool:
        written = (each.parameters for each in self.definitions.named(problem.entry_names))
        return any(each is None or len(each) == len(problem.parameters or each) for each in written)

    def _is_named_among(self, found: Sequence[Listed], problem: Listing) -> bool:
        name, listings = self.name, [each.listing for each in found]
        is_headed = problem.id in self._headers
        for is_named in (
            name.is_that_of,
            name.has_number_of,
            lambda each: (
                _share_a_name(listings)
                and name.singles_out(each, [other for other in listings if other is not each])
            ),
        ):
            if named := [*filter(is_named, listings)]:
                return problem in named or (is_headed and any(is_sequel(problem, e) for e in named))
        # `house_robber_again` fits the sequel as well, if anything else speaks for that.
        is_open = is_headed or name.may_be_a_sequel(problem)
        best = self.best_named(listings)
        return problem in best or (is_open and any(is_sequel(problem, each) for each in best))

    def _has_class(self, problem: Listing) -> bool:
        if problem.kind in ("function", "program"):
            return False
        name, classes = problem.entry_names[0], self.definitions.classes
        has_methods = self.definitions.names.issuperset(problem.methods)
        if name == ANSWER_CLASS:
            return name in classes and has_methods and bool(problem.methods)
        return name in classes or (problem.kind == "round trip" and has_methods)

    def _is_top_level(self, name: str) -> bool:
        return any(e.keyword == "def" and not e.parent for e in self.definitions.named((name,)))

    @functools.cached_property
    def _headers(self) -> set[str]:
        return set(HEADER_LINE.findall(self._source))


def _of_kind(kind: str, problems: Sequence[Candidate]) -> list[Candidate]:
    return [each for each in problems if each.listing.kind == kind]


def _narrowed(found: list[Candidate], fits: Callable[[Listing], bool]) -> list[Candidate]:
    """A clue that fits none of them says nothing."""
    return (len(found) > 1 and [each for each in found if fits(each.listing)]) or found


def _share_a_name(found: Sequence[Listed]) -> bool:
    return bool(set.intersection(*(set(each.listing.entry_names) for each in found)))


def _needs_more(function: Definition, problem: Listing) -> bool:
    wanted = problem.parameters
    return wanted is not None and len(function.parameters or ()) > len(wanted)
