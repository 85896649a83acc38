"""Edits of source text, as a spec writes them: `old => new`, or `-` lines and then `+` lines."""

import ast
import io
import itertools
import re
import tokenize
from typing import NamedTuple

ARROW = "=>"
FORM = f"Write `old {ARROW} new`, or old lines after `- ` and then new lines after `+ `."
DIFF_LINE = re.compile(r"([-+])(?: (.*))?")
LINE_STARTS = (tokenize.NEWLINE, tokenize.INDENT, tokenize.DEDENT)


class BadEdit(ValueError):
    def __init__(self, cause: str, written: str = "") -> None:
        super().__init__(cause)
        # The line of the edit that is at fault.
        self.written = written


class Edited(NamedTuple):
    source: str
    # Those of the original that were changed.
    lines: frozenset[int]


class _Replacement(NamedTuple):
    written: str
    old: list[str]
    new: list[str]


def apply_edit(edit: str, source: str, name: str) -> Edited:
    """Each replacement is sought in the original, so that two can swap their texts."""
    before = _syntax(source, f"{name} itself")
    code = _without_comments(source)
    places = sorted((_place(each, code, name), each) for each in _replacements(edit))
    pieces, done, lines = [], 0, set[int]()
    for (start, end), replacement in places:
        if start < done:
            raise BadEdit("Two replacements overlap. Make them one.", replacement.written)
        lines.update(range(_line_at(source, start), _line_at(source, end) + 1))
        pieces.append(_with_new_text(source[done:start], _margin_at(source, start), replacement))
        done = end
    edited = "".join(pieces) + source[done:]
    if _syntax(edited, f"With this edit, {name}") == before:
        raise BadEdit(f"This edit changes nothing in {name}. Make it change the code.")
    return Edited(edited, frozenset(lines))


def _replacements(edit: str) -> list[_Replacement]:
    found: list[_Replacement] = []
    previous = ""
    for line in filter(None, map(str.strip, edit.split("\n"))):
        diff = None if ARROW in line else DIFF_LINE.fullmatch(line)
        mark, text = (diff[1], diff[2] or "") if diff else ("", "")
        if line.count(ARROW) == 1:
            old, new = map(str.strip, line.split(ARROW))
            found.append(_Replacement(line, [old], [new]))
        elif mark == "-" and previous != "-":
            found.append(_Replacement(line, [text], []))
        elif mark and previous:
            (found[-1].old if mark == "-" else found[-1].new).append(text)
        else:
            raise BadEdit(f"`{line[:60]}` is not a replacement. {FORM}", line)
        previous = mark
    return found


def _place(replacement: _Replacement, code: str, name: str) -> tuple[int, int]:
    """White space may differ, but a name or a number is never matched in part."""
    old = " ".join(" ".join(replacement.old).split())
    if not old:
        raise BadEdit(f"This replacement has no text to find. {FORM}", replacement.written)
    parts = re.findall(r"(\w+)|(\S)", old)
    pattern = r"\s*".join(rf"\b{word}\b" if word else re.escape(mark) for word, mark in parts)
    found = list(re.finditer(f"(?=({pattern}))", code))
    if len(found) == 1:
        return found[0].span(1)
    if not found:
        cause = f"`{old[:80]}` is not in the code of {name}. Copy the text from there."
    else:
        lines = sorted({_line_at(code, each.start()) for each in found})
        where = f"line{'s' * (len(lines) > 1)} {', '.join(map(str, lines))}"
        cause = f"`{old[:80]}` is in {name} {len(found)} times, on {where}. Quote more of it."
    raise BadEdit(cause, replacement.written)


def _with_new_text(before: str, margin: str, replacement: _Replacement) -> str:
    """New lines are indented from the first old one, as they are in the edit."""
    shift = len(margin) - _depth(replacement.old[0])
    unit = margin[:1] or " "
    lines = [unit * (_depth(each) + shift) + each.lstrip() for each in replacement.new]
    starts_its_line = before.endswith(f"\n{margin}")
    text = "\n".join(lines)
    return before.removesuffix(margin) + text if starts_its_line else before + text.lstrip()


def _without_comments(source: str) -> str:
    """Comments and docstrings become spaces, so that all else keeps its place."""
    starts = [0, *itertools.accumulate(len(line) + 1 for line in source.split("\n"))]
    characters, previous = list(source), tokenize.NEWLINE
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        is_docstring = previous in LINE_STARTS and token.string.startswith(('"""', "'''"))
        if token.type == tokenize.COMMENT or is_docstring:
            start, end = (starts[line - 1] + column for line, column in (token.start, token.end))
            characters[start:end] = re.sub(r"[^\n]", " ", source[start:end])
        if token.type not in (tokenize.COMMENT, tokenize.NL):
            previous = token.type
    return "".join(characters)


def _syntax(source: str, subject: str) -> str:
    try:
        compile(source, "<edit>", "exec", dont_inherit=True)
        return ast.dump(ast.parse(source))
    except (SyntaxError, ValueError) as error:
        number = getattr(error, "lineno", None) or 1
        line = "".join(source.split("\n")[number - 1 : number]).strip()
        cause = getattr(error, "msg", error)
        raise BadEdit(f"{subject} does not compile: {cause}, at `{line[:80]}`.") from None


def _line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def _margin_at(text: str, position: int) -> str:
    line = text[text.rfind("\n", 0, position) + 1 :]
    return line[: _depth(line)]


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip())
