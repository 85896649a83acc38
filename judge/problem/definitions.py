"""What a source defines, by patterns: the judge never parses a submission outside the sandbox."""

import functools
import re
from typing import NamedTuple

DEFINITION = re.compile(
    r"^([ \t\xa0]*)(?:(?:async +)?(def|class)[ \t\xa0]+(\w+)|(?<![^\n])(\w+)[ \t]*=(?!=))",
    re.MULTILINE,
)
# With all that is indented under it.
MAIN_BLOCK = re.compile(r"^if __name__ *== *.__main__.:.*(?:\n(?![^\s#]).*)*+", re.MULTILINE)
COMMENT = re.compile(r"#.*")
CALL = re.compile(r"\b(\w+)[ \t]*\(")
INNER_BRACKETS = re.compile(r"\[[^][()]*\]|\([^][()]*\)")
MAX_PARAMETERS_LENGTH, MAX_BRACKET_DEPTH = 1000, 6


class Definition(NamedTuple):
    name: str
    # "def", "class", or "" for an assignment.
    keyword: str
    # The function or class that it stands in.
    parent: "Definition | None"
    # From its name to the next definition.
    text: str

    @property
    def parameters(self) -> list[str] | None:
        """Those that have no default, or None if it may take any."""
        text = self.text[:MAX_PARAMETERS_LENGTH].lstrip()
        if self.keyword != "def" or not text.startswith("("):
            return None
        text = COMMENT.sub("", text[1:])
        for _ in range(MAX_BRACKET_DEPTH):
            text = INNER_BRACKETS.sub("", text)
        listed = [each.strip() for each in text.partition(")")[0].split(",")]
        if any(each.startswith("*") for each in listed):
            return None
        names = (each.partition(":")[0].strip() for each in listed if "=" not in each)
        return [name for name in names if name not in ("", "/", "self", "cls")]


class Definitions:
    def __init__(self, source: str) -> None:
        self.by_name: dict[str, list[Definition]] = {}
        # The judge skips a main block, so it is a clue only where there is no other.
        if DEFINITION.search(loaded := MAIN_BLOCK.sub("", source)):
            source = loaded
        matches = list(DEFINITION.finditer(source))
        around: list[tuple[int, Definition]] = []
        for match, end in zip(matches, [*(m.start() for m in matches[1:]), None], strict=False):
            depth, keyword = len(match[1].expandtabs()), match[2] or ""
            while around and around[-1][0] >= depth:
                around.pop()
            parent = around[-1][1] if around else None
            found = Definition(match[3] or match[4], keyword, parent, source[match.end() : end])
            self.by_name.setdefault(found.name, []).append(found)
            around += [(depth, found)] * bool(keyword)
        every = [each for named in self.by_name.values() for each in named]
        self.classes = {each.name for each in every if each.keyword == "class"}
        self.names = {each.name for each in every if each.keyword != "class"}

    def named(self, names: tuple[str, ...]) -> list[Definition]:
        found = (each for name in dict.fromkeys(names) for each in self.by_name.get(name, ()))
        return [each for each in found if each.keyword != "class"]

    def callers(self, names: tuple[str, ...]) -> list[Definition]:
        """The other functions that call one of these, even through further ones."""
        found: list[Definition] = []
        seen, waiting = set(names), list(names)
        while waiting:
            for caller in self._callers.get(waiting.pop(), ()):
                if caller.name not in seen:
                    seen.add(caller.name)
                    waiting.append(caller.name)
                    found.append(caller)
        return found

    @functools.cached_property
    def _callers(self) -> dict[str, list[Definition]]:
        callers: dict[str, list[Definition]] = {}
        for named in self.by_name.values():
            for each in named:
                if each.keyword == "def":
                    # Top-level scratch work may follow the body.
                    body = re.split(r"\n[^\s)]", COMMENT.sub("", each.text), maxsplit=1)[0]
                    while each.parent and each.parent.keyword == "def":
                        each = each.parent
                    for name in set(CALL.findall(body)):
                        callers.setdefault(name, []).append(each)
        return callers
