"""The names that an argument may go by: the problem's, their aliases, and the solution's own."""

import functools
import re
from collections.abc import Iterator, Sequence

from judge.problem.signature import Signature

MAX_PARAMETER_TEXT, MAX_DEFINITIONS = 2000, 20
BRACKETS = re.compile(r"\([^()\[\]{}]*\)|\[[^()\[\]{}]*\]|\{[^()\[\]{}]*\}")
STRING_OR_COMMENT = re.compile(r"\"[^\"\n]*\"|'[^'\n]*'|#.*")


def folded(name: str) -> str:
    """The same for `word_list` and `wordList`."""
    return name.replace("_", "").lower()


class ArgumentNames:
    def __init__(self, signature: Signature, source: str = "") -> None:
        self.signature, self._source = signature, source

    def knows(self, name: str) -> bool:
        return any(folded(name) in each for each in self._schemes())

    def ours(self, given: Sequence[str]) -> list[str]:
        """The problem's name for each. One that is unknown stays as it is."""
        if set(given) <= set(self.signature.names):
            return list(given)
        if own := next((each for each in self._own if set(given) <= each.keys()), None):
            return [own[name] for name in given]
        # One scheme for all comes first, since a solution may use our name for another argument.
        whole = (each for each in self._schemes() if all(folded(name) in each for name in given))
        scheme = next(whole, None) or {
            name: ours for each in reversed(list(self._schemes())) for name, ours in each.items()
        }
        return [scheme.get(folded(name), name) for name in given]

    def _schemes(self) -> Iterator[dict[str, str]]:
        aliases = {
            folded(alias): each.name for each in self.signature.parameters for alias in each.aliases
        }
        yield aliases | {folded(name): name for name in self.signature.names}
        for own in self._own:
            yield {folded(name): ours for name, ours in own.items()}

    @functools.cached_property
    def _own(self) -> list[dict[str, str]]:
        """For each definition of the entry, the last first. The source is searched as text."""
        signature = self.signature
        passed = [each.name for each in signature.passed]
        if signature.kind == "program":
            return []
        if signature.kind == "class":
            start = rf"class {signature.name}\b(?s:.*?)def\s+__init__"
        else:
            trip = signature.round_trip
            start = rf"def\s+(?:{trip.encode if trip else '|'.join(signature.entry_names)})"
        found = list(re.finditer(rf"{start}\s*\(", self._source))[-MAX_DEFINITIONS:]
        lists = (_parameters(self._source[each.end() :][:MAX_PARAMETER_TEXT]) for each in found)
        unpassed = {name: name for name in signature.names if name not in passed}
        return [
            unpassed | dict(zip(own, passed, strict=False))
            for own in lists
            if len(own) >= len(passed)
        ][::-1]


def _parameters(text: str) -> list[str]:
    """Those of a definition, from the text after its opening bracket."""
    text, count = STRING_OR_COMMENT.sub("", text), 1
    while count:
        text, count = BRACKETS.subn("", text)
    found = (re.match(r"\s*(\w+)", each) for each in text.partition(")")[0].split(","))
    return [each[1] for each in found if each and each[1] not in ("self", "cls")]
