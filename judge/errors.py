"""The errors that the judge raises on purpose. Each message says what to do next."""

from collections.abc import Iterable
from pathlib import Path


class Error(Exception):
    """Base of every error that `judge` raises."""

    exit_status = 3


class InputError(Error):
    """Bad usage, or a file that cannot be used."""

    exit_status = 2


class LocatedError(InputError):
    def __init__(self, path: Path, line: int, cause: str) -> None:
        super().__init__(f"{path}, line {line}: {cause}")
        self.path, self.line, self.cause = path, line, cause


class JudgeError(Error):
    """A fault of the judge or of a problem's own code, never of the submission."""


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence that suggests the nearest choice, with a leading space; or nothing."""
    import difflib

    nearest = difflib.get_close_matches(word, list(choices), n=1)
    return f" Did you mean `{nearest[0]}`?" if nearest else ""
