"""Which of a set's problems a learner asks to see."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, get_args

from judge.errors import InputError, did_you_mean
from judge.problem.catalogue import Catalogue
from judge.problem.curriculum import Curriculum
from judge.problem.spec import Difficulty

if TYPE_CHECKING:
    from judge.practice.course import Standing

STATUSES = ("new", "tried", "solved", "unsolved")


def in_named_list(
    standings: Sequence["Standing"], catalogue: Catalogue, name: str
) -> list["Standing"]:
    """In the list's own order."""
    lists, by_id = _curriculum(catalogue).lists, {each.id: each for each in standings}
    return [by_id[each] for each in lists[_one_of(name, lists, "list")] if each in by_id]


def selected(
    standings: list["Standing"],
    catalogue: Catalogue,
    pattern: str | None,
    difficulty: str | None,
    status: str | None,
    text: str | None,
) -> list["Standing"]:
    if pattern is not None:
        patterns = _patterns_named(pattern, [each.name for each in _curriculum(catalogue).patterns])
        standings = [each for each in standings if each.pattern in patterns]
    if difficulty is not None:
        difficulty = _one_of(difficulty, get_args(Difficulty), "difficulty")
        standings = [each for each in standings if each.difficulty == difficulty]
    if status is not None:
        status = _one_of(status, STATUSES, "status")
        wanted = ("new", "tried") if status == "unsolved" else (status,)
        standings = [each for each in standings if each.status in wanted]
    if words := _words(text or ""):
        standings = [each for each in standings if _mentions(each, words)]
    return standings


def _curriculum(catalogue: Catalogue) -> Curriculum:
    if catalogue.curriculum_error:
        raise InputError(catalogue.curriculum_error)
    return catalogue.curriculum


def _patterns_named(asked: str, names: list[str]) -> list[str]:
    """`graphs` is that pattern alone, and `dynamic` or `dp` is each that has the words."""
    words = [word for word in _words(asked) if word != "and"]
    stems = [word.removesuffix("s") or word for word in words]
    exact = [name for name in names if "".join(_words(name)) == "".join(words)]
    partial = [name for name in names if all(stem in "".join(_words(name)) for stem in stems)]
    by_initials = [name for name in names if _is_short_for("".join(words), name)]
    return exact or by_initials or partial or [_one_of(asked, names, "pattern")]


def _is_short_for(letters: str, name: str) -> bool:
    """As `bfs` is for Breadth-First Search, and `dp` for 1-D Dynamic Programming."""
    return len(letters) > 1 and "".join(word[0] for word in _words(name)).endswith(letters)


def _mentions(problem: "Standing", words: list[str]) -> bool:
    names = (problem.id, problem.title, problem.pattern or "", *problem.aliases, *problem.topics)
    written = _words(" ".join(names))
    return all(
        word.lstrip("0") == str(problem.number)
        or any(each == word or (not word.isdecimal() and word in each) for each in written)
        or _is_short_for(word, problem.pattern or "")
        or word in problem.lists
        for word in words
    )


def _words(text: str) -> list[str]:
    return "".join(each if each.isalnum() else " " for each in text.casefold()).split()


def _one_of(asked: str, choices: Collection[str], noun: str) -> str:
    if (wanted := asked.strip().lower()) in choices:
        return wanted
    step = f"Choose from: {', '.join(choices)}." if choices else "This set has none: leave it out."
    raise InputError(f"There is no {noun} `{asked}`.{did_you_mean(asked, choices)} {step}")
