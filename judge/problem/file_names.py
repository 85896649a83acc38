"""What a file's name says of the problem that it is for."""

import re

from judge.calling.invocation import ANSWER_CLASS
from judge.problem.listing import Listing

# Elsewhere in a name, a number is more likely that of a homework or an attempt.
FAMILIAR_NUMBER = re.compile(r"(?:^|/)(?:lc|leetcode)?[-_ ]?0*(\d{1,9})(?!\d)[^/]*$", re.IGNORECASE)
SEQUELS = {"2": "ii", "3": "iii", "4": "iv"}
# A shorter word, such as `in` or `with`, tells no problems apart.
LEAST_TELLING_LETTERS = 5


def words_of(name: str) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+", name[:255])]


def joined(name: str) -> str:
    return "".join(words_of(name))


def is_sequel(problem: Listing, first: Listing) -> bool:
    return problem.id.startswith(f"{first.id}-")


def own_names(problem: Listing) -> list[str]:
    """Any answer may have a class `Solution`, or be in solution.py."""
    return [name for name in problem.entry_names if name != ANSWER_CLASS]


class FileName:
    def __init__(self, name: str) -> None:
        self.words = words = words_of(name)
        self._runs = {
            "".join(words[start:end])
            for start in range(len(words))
            for end in range(start + 1, len(words) + 1)
        }
        self._stem = joined(name.rpartition("/")[2].partition(".")[0])
        number = FAMILIAR_NUMBER.search(name[-255:])
        self.number = int(number[1]) if number else None

    def fit(self, problem: Listing) -> int:
        """The length of the problem's longest name that stands in this one as whole words."""
        names = map(joined, (problem.id, *problem.aliases, *own_names(problem)))
        return max((len(name) for name in names if name in self._runs), default=0)

    def is_that_of(self, problem: Listing) -> bool:
        return self._stem in map(joined, (problem.id, *problem.aliases))

    def singles_out(self, problem: Listing, others: list[Listing]) -> bool:
        """By the first word of its id that the others lack, as in `stock_cooldown`.

        Later words, such as `array`, may describe them all.
        """
        shared = {word for each in others for word in words_of(each.id)}
        own = (word for word in words_of(problem.id) if word not in shared)
        telling = (e for e in own if len(e) >= LEAST_TELLING_LETTERS or e in SEQUELS.values())
        return next(telling, None) in self.words

    def has_number_of(self, problem: Listing) -> bool:
        return self.number is not None and self.number == problem.number

    def may_be_a_sequel(self, problem: Listing) -> bool:
        """`house_robber_2` may be the second problem of that name, or a second attempt."""
        return any(SEQUELS.get(word) in words_of(problem.id) for word in self.words)
