"""Puts edited text back into the form in which its file was saved."""

import codecs
import contextlib
import itertools
import operator
import re
from collections import Counter

from judge.storage.encoding import detect_encoding
from judge.submission.reading import declared_encoding

LINE = re.compile(r"([^\r\n]*)(\r\r\n|\r\n|\r|\n|\Z)")
STRAY_BYTE = re.compile("[\udc80-\udcff]")
CODING_LINE = re.compile(r"(?:[ \t\f]*(?:#.*)?\n)?[ \t\f]*#.*?coding[:=]")
# The longer first, since that of UTF-32 begins like that of UTF-16.
MARKS = {
    codecs.BOM_UTF32_LE: "utf_32_le",
    codecs.BOM_UTF32_BE: "utf_32_be",
    codecs.BOM_UTF16_LE: "utf_16_le",
    codecs.BOM_UTF16_BE: "utf_16_be",
    codecs.BOM_UTF8: "utf_8",
}


class SavedForm:
    """A file's encoding, its byte order mark and its line endings."""

    def __init__(self, data: bytes) -> None:
        self._mark = next((mark for mark in MARKS if data.startswith(mark)), b"")
        self._encoding = MARKS.get(self._mark) or detect_encoding(data, declared_encoding(data))
        # Such a file is read as UTF-8 whatever its coding line says.
        self._is_utf_8 = self._encoding == "utf_8" and not data.isascii()
        body = data.removeprefix(self._mark)
        try:
            exact = body.decode(self._encoding, "surrogateescape")
        except UnicodeDecodeError:
            exact = body.decode(self._encoding, "replace")
        lines: list[tuple[str, str]] = LINE.findall(exact)
        endings = Counter(ending for _, ending in lines if ending)
        self._ending = endings.most_common(1)[0][0] if endings else "\n"
        self._exact_lines = [line + ending for line, ending in lines if line or ending]
        self._lines = [
            STRAY_BYTE.sub("\ufffd", line) + "\n" * bool(ending)
            for line, ending in lines
            if line or ending
        ]
        self.text = "".join(self._lines)

    def encode(self, text: str) -> bytes:
        """Lines before and after the edit keep their very bytes.

        Text that the encoding cannot hold turns the file into UTF-8. If a coding line forbids
        that, it raises UnicodeEncodeError.
        """
        lines = re.findall(r"[^\n]*\n|[^\n]+", text)
        start = _shared(lines, self._lines)
        end = _shared(lines[start:][::-1], self._lines[start:][::-1])
        edited = "".join(lines[start : len(lines) - end]).replace("\n", self._ending)
        before, after = self._exact_lines[:start], self._exact_lines[len(self._lines) - end :]
        exact = "".join([*before, edited, *after])
        if not self._mark and "\0" not in "a".encode(self._encoding).decode("latin_1"):
            if CODING_LINE.match(text) and not self._is_utf_8:
                declared = declared_encoding(text.encode(errors="replace"), "utf_8")
                return exact.encode(declared, "surrogateescape")
            # Without the coding line that it had, nothing would tell its encoding.
            if self._is_utf_8 or not CODING_LINE.match(self.text):
                with contextlib.suppress(UnicodeEncodeError):
                    return exact.encode(self._encoding, "surrogateescape")
            return STRAY_BYTE.sub("\ufffd", exact).encode()
        return self._mark + exact.encode(self._encoding, "surrogateescape")


def _shared(these: list[str], those: list[str]) -> int:
    return sum(itertools.takewhile(bool, map(operator.eq, these, those)))
