"""JSON's and Python's literals, as plain data."""

import ast
import json
import math
import re
import warnings
from typing import Any

from judge.grading.values import MAX_DEPTH

# Pages and word processors put these where a person typed a space.
WIDE_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
_BLANK = r" \t\f\v\x1a\u200b-\u200f\u2060\ufeff"
GAP = re.compile(rf"[{_BLANK}]*+(?:(?:#|//).*)?")
GAP_OVER_LINES = re.compile(rf"(?:[{_BLANK}\n]++|(?:#|//).*)*+")
WORDS = {"true": True, "false": False, "null": None, "none": None}
WORD = re.compile(r"[^\W\d]\w*+")
NUMBER = re.compile(
    r"([-+\u2212\u2013]?)(0[xXbBoO]\w++|(?:\d[\d_]*+\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?)", re.ASCII
)
# A curly quote is closed by any quote of its kind, since autocorrection often turns just one.
DOUBLE, SINGLE = '"\u201c\u201d\u201e', "'\u2018\u2019"
STRINGS = {
    opening: re.compile(rf"{opening}((?:\\.|[^\\\n{closing}])*+)[{closing}]")
    for quotes in (DOUBLE, SINGLE)
    for opening in quotes
    for closing in [opening if opening.isascii() else quotes]
}
ESCAPE = re.compile(r"\\(?:u\w{4}|U\w{8}|x\w{2}|N\{[^}]*\}|[0-7]{1,3}|.)")
NODE = re.compile(r"<node (?:at position )?")
ELLIPSIS = re.compile(r"…|\.\.\.")
# After a wider gap, it is the next column of a table.
OPERATOR = re.compile(r" ?(?:\*|\^|/(?!/)|<<|\+|-(?!>)|for\b)")
# Most long values are lists of plain numbers or strings, which the library reads far sooner.
FLAT_LIST = re.compile(r"\[[-\d, ]*+\]|\[[a-zA-Z\", ]*+\]")
CLOSING = {"[": "]", "(": ")", "{": "}"}
NOT_EVALUATED = "Nothing is evaluated, so write the value out"
MAX_QUOTED, MAX_DIGITS = 30, 1000


class Unreadable(Exception):
    """Its text gives the cause and the next step, with no full stop."""

    def __init__(self, cause: str, at: int) -> None:
        super().__init__(cause)
        self.at = at


class CutShort(Unreadable):
    def __init__(self, at: int) -> None:
        super().__init__(
            "part of this was left out, at the dots. Paste it whole: after a failure, "
            "the command under `Run it again` has it",
            at,
        )


class Scanner:
    def __init__(self, text: str) -> None:
        self.text, self.at = WIDE_SPACES.sub(" ", text), 0

    def sees(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.text, self.at)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := self.sees(pattern):
            self.at = found.end()
        return found

    def take_mark(self, mark: str) -> bool:
        self.take(GAP_OVER_LINES)
        found = self.text.startswith(mark, self.at)
        self.at += found
        return found

    @property
    def next_character(self) -> str:
        return self.text[self.at : self.at + 1]

    def unexpected(self, wanted: str) -> Unreadable:
        if self.sees(ELLIPSIS):
            return CutShort(self.at)
        rest = self.text[self.at : self.at + MAX_QUOTED].partition("\n")[0].strip()
        found = f"`{rest}` stands" if rest else "it ends"
        return Unreadable(f"{found} where {wanted} should be", self.at)

    def value(self, depth: int = 0) -> Any:
        self.take(GAP_OVER_LINES)
        start, value = self.at, self._bare_value(depth)
        if self.sees(ELLIPSIS):
            raise CutShort(self.at)
        if self.sees(OPERATOR):
            written = self.text[start : start + MAX_QUOTED].partition("\n")[0]
            raise Unreadable(f"`{written}` is an expression. {NOT_EVALUATED}", start)
        self.take(GAP)
        return value

    def has_more(self, opened_at: int, is_first: bool) -> bool:
        """Between the items in a pair of brackets. It takes the comma, or the closing bracket."""
        opening = self.text[opened_at]
        has_comma = is_first or self.take_mark(",")
        if self.take_mark(CLOSING[opening]):
            return False
        if not self.next_character:
            cause = f"a `{opening}` is never closed. Add the `{CLOSING[opening]}`"
            raise Unreadable(cause, opened_at)
        if not has_comma:
            raise self.unexpected(f"a comma or `{CLOSING[opening]}`")
        return True

    def _bare_value(self, depth: int) -> Any:
        first = self.next_character
        if first in CLOSING:
            if depth > MAX_DEPTH:
                raise Unreadable(f"brackets are nested over {MAX_DEPTH} deep", self.at)
            return self._braces(depth + 1) if first == "{" else self._sequence(depth + 1)
        if first in STRINGS:
            return self._string()
        if number := self.take(NUMBER):
            return _number(number)
        if self.take(NODE):
            name = self.value(depth + 1) if depth <= MAX_DEPTH else None
            if not self.take_mark(">"):
                raise self.unexpected("`>`")
            return name
        if word := self.take(WORD):
            return self._word(word)
        raise self.unexpected("a value")

    def _sequence(self, depth: int) -> Any:
        items: list[Any] = []
        if flat := self.sees(FLAT_LIST):
            try:
                items = json.loads(flat[0])
            except ValueError:
                pass
            else:
                self.at = flat.end()
                return items
        opened_at = self.at
        self.at += 1
        while self.has_more(opened_at, not items):
            items.append(self.value(depth))
        return items

    def _braces(self, depth: int) -> Any:
        """A dict, with its keys as JSON has them; or a set, as a list."""
        opened_at, pairs, members = self.at, dict[str, Any](), list[Any]()
        self.at += 1
        while self.has_more(opened_at, not (pairs or members)):
            start, word = self.at, self.sees(WORD)
            if word and word[0].lower() not in WORDS:
                # A shell removes the quotes round a name.
                self.take(WORD)
            key = word[0] if word and self.at > start else self.value(depth)
            if members or not self.take_mark(":"):
                if pairs or (word and isinstance(key, str)):
                    raise self.unexpected("a colon")
                members.append(key)
            elif type(key) not in (str, int):
                raise Unreadable("a key must be a string or an int", start)
            elif str(key) in pairs:
                raise Unreadable(f"`{str(key)[:MAX_QUOTED]}` is given twice. Remove one", start)
            else:
                pairs[str(key)] = self.value(depth)
        return members or pairs

    def _string(self) -> str:
        start, found = self.at, self.take(STRINGS[self.next_character])
        if not found:
            raise Unreadable("a string is not closed on its line. Add the closing quote", start)
        try:
            text = ESCAPE.sub(_unescaped, found[1])
            # JSON writes some characters as two halves.
            return text.encode("utf-16", "surrogatepass").decode("utf-16")
        except (SyntaxError, ValueError):
            cause = "a string has a broken escape. Write a backslash itself as `\\\\`"
            raise Unreadable(cause, start) from None

    def _word(self, word: re.Match[str]) -> Any:
        name = word[0][:MAX_QUOTED]
        if name.lower() in WORDS:
            return WORDS[name.lower()]
        if self.text.startswith("set()", word.start()):
            self.at += 2
            return []
        if name.lower() in ("nan", "inf", "infinity"):
            cause = f"`{name}` is not a finite number. Give one"
        elif self.next_character in ("(", "."):
            cause = f"`{name}` begins an expression. {NOT_EVALUATED}"
        else:
            cause = (
                f"`{name}` is not a value. A comment starts with #, and a string "
                "needs quotes, which a shell may have removed"
            )
        raise Unreadable(cause, word.start())


def _unescaped(escape: re.Match[str]) -> str:
    if escape[0] == "\\/":
        return "/"
    with warnings.catch_warnings(action="ignore"):
        return str(ast.literal_eval(f'"{escape[0]}"'))


def _number(found: re.Match[str]) -> int | float:
    sign, digits = -1 if found[1] not in ("", "+") else 1, found[2]
    shown = found[0][:MAX_QUOTED]
    if re.fullmatch(r"0\d*[1-9]\d*", digits[:MAX_DIGITS]):
        cause = f"`{shown}` starts with 0. Remove the zeros, or put 0b before a binary number"
        raise Unreadable(cause, found.start())
    try:
        is_whole = digits[1:2] in tuple("xXbBoO") or digits.replace("_", "").isdecimal()
        number = int(digits, 0) if is_whole else float(digits)
    except ValueError:
        raise Unreadable(f"`{shown}` is not a number", found.start()) from None
    if len(digits) > MAX_DIGITS or (isinstance(number, float) and math.isinf(number)):
        raise Unreadable(f"`{shown}` is too large a number", found.start())
    return sign * number
