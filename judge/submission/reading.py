"""Reads a submission. Lines keep their numbers, so that messages point at the user's own file."""

import codecs
import itertools
import re
import tokenize
from pathlib import Path

import msgspec

from judge.storage.encoding import decode_text
from judge.storage.files import describe_size, read_limited
from judge.submission.file_kinds import foreign_kind

MAX_SOURCE_BYTES = 256 << 10
# Notebooks carry their pictures.
MAX_FILE_BYTES = 32 << 20
MAX_QUOTED_LINE = 200
EMPTY = "is empty. Write the solution, and save the file."
TOO_MUCH_CODE = (
    f"holds over {describe_size(MAX_SOURCE_BYTES)} of code, the limit. "
    "Leave out data and dead code."
)
FLUSH_DEFINITION = re.compile(r"^(def \w+\(|class \w+[:(])", re.MULTILINE)
FENCE = re.compile(r"[ \t]*+(`{3,}+|~{3,}+)[ \t]*+[\w+-]*+[ \t]*+")


class OwnModule(msgspec.Struct, frozen=True):
    """Another of the author's files, which the solution imports."""

    # As it is imported, such as `tools/heap.py`.
    file: str
    source: str

    @property
    def name(self) -> str:
        return self.file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")

    @property
    def package(self) -> str:
        return self.file.rpartition("/")[0].replace("/", ".")


class Line(msgspec.Struct, frozen=True):
    # None in the submitted file itself.
    file: str | None
    number: int
    code: str
    indent: int = 0

    def __str__(self) -> str:
        return f"line {self.number}" + (f" of {self.file}" if self.file else "")


class Submission(msgspec.Struct, frozen=True):
    """In the sandbox, lines are numbered on from the source through each module in turn."""

    name: str
    source: str
    # Why the file holds no code to judge, if it does not.
    defect: str | None = None
    is_empty: bool = False
    modules: tuple[OwnModule, ...] = ()
    # The file's text, where it has a margin or a fence that the source lacks.
    as_saved: str | None = None
    # A problem's own code, such as its model answer, is not bound by an assignment's rules.
    is_reference: bool = False

    def as_reference(self) -> "Submission":
        return msgspec.structs.replace(self, is_reference=True)

    @property
    def code(self) -> tuple[str, ...]:
        """Equal for submissions that are the same in all but their own name."""
        return self.source, *(text for each in self.modules for text in (each.file, each.source))

    def numbered_modules(self) -> tuple[tuple[str, str, int, str], ...]:
        """As a `CompileJob` takes them."""
        sources = (self.source, *(each.source for each in self.modules))
        offsets = itertools.accumulate(source.count("\n") + 1 for source in sources)
        pairs = zip(self.modules, offsets, strict=False)
        return tuple((each.name, each.package, offset, each.source) for each, offset in pairs)

    def line(self, number: int) -> Line:
        """From the sandbox's number."""
        left = number
        for file, source in (None, self.source), *((m.file, m.source) for m in self.modules):
            lines = source.split("\n", max(left, 0))
            if 0 < left <= len(lines):
                text = lines[left - 1][:MAX_QUOTED_LINE]
                indent = len(text[: len(text) - len(text.lstrip(" \t"))].expandtabs(4))
                return Line(file, left, text.strip(" \t"), indent)
            left -= len(lines)
        return Line(None, number, "")


def read_submission(path: Path) -> Submission:
    return submission_from(path.name, read_limited(path, MAX_FILE_BYTES, "solution file"))


def submission_from(name: str, data: bytes) -> Submission:
    def unusable(cause: str) -> Submission:
        return Submission(name, "", f"{name} {cause}")

    text = decode_text(data, declared_encoding(data))
    if kind := foreign_kind(data, text):
        return unusable(f"is {kind}, not Python source. Save the code as plain text.")
    if name.lower().endswith(".ipynb") or text.lstrip().startswith("{"):
        from judge.submission.notebook import NotANotebook, TooMuchCode, notebook_source

        try:
            text = notebook_source(text, MAX_SOURCE_BYTES)
        except TooMuchCode:
            return unusable(TOO_MUCH_CODE)
        except NotANotebook as error:
            if name.lower().endswith(".ipynb") and text.strip():
                return unusable(f"is a damaged notebook ({error}). Save it again, or as .py.")
    if len(text) > MAX_SOURCE_BYTES:
        return unusable(TOO_MUCH_CODE)
    source = _dedented(_without_fence(text))
    if not source.strip():
        return Submission(name, "", f"{name} {EMPTY}", is_empty=True)
    return Submission(name, source, as_saved=None if source == text else text)


def declared_encoding(data: bytes, otherwise: str = "cp1252") -> str:
    """The character set of the coding line, for a file that is not valid UTF-8."""
    # tokenize gives up at an accent on or above the coding line.
    lines = data[:1000].decode("ascii", "ignore").encode().splitlines()
    try:
        encoding = codecs.lookup(tokenize.detect_encoding(iter(lines).__next__)[0]).name
        # Some codecs are not character sets, and some of those are slow or refuse to replace.
        is_charset = b"a+\\x41 \xff".decode(encoding, "replace").startswith("a+\\x41 ")
    except (SyntaxError, LookupError, ValueError):
        return otherwise
    return encoding if is_charset and encoding != "utf-8" else otherwise


def _without_fence(text: str) -> str:
    """The code inside one Markdown fence, if that is what the file holds."""
    lines = text.split("\n")
    fences = [number for number, line in enumerate(lines) if FENCE.fullmatch(line)]
    if len(fences) != 2:
        return text
    first, last = fences
    # A fence in a docstring is part of the code.
    before = "\n".join(lines[:first])
    if before.count('"""') % 2 or before.count("'''") % 2:
        return text
    return "\n" * (first + 1) + "\n".join(lines[first + 1 : last]) + "\n"


def _dedented(text: str) -> str:
    lines = text.split("\n")
    first = next((line for line in lines if line.strip() and line.lstrip()[0] != "#"), "")
    margin = first[: len(first) - len(first.lstrip(" \t"))]
    if FLUSH_DEFINITION.search(text):
        # Only the start is indented. The compiler's message will point there.
        return text
    # Comments and the insides of strings may lie left of the margin.
    return "\n".join(line.removeprefix(margin) for line in lines) if margin else text
