"""What can still be told of a problem whose spec cannot be read."""

import contextlib
import re
from pathlib import Path

from judge.errors import InputError
from judge.storage.files import read_limited

# Patterns, since the text may not be YAML at all.
KEY_AND_NAME = re.compile(
    r"""\b(\w+)["']?:[ \t]*["']?([^\W\d]\w*)["']?[ \t]*(?=[,}#\r]|$)""", re.MULTILINE
)
ALIASES = re.compile(r"^aliases:(.*(?:\n[ \t-].*)*)", re.MULTILINE)


class BrokenSpec:
    def __init__(self, path: Path, error: InputError, max_bytes: int) -> None:
        self.path, self.id, self.error = path, path.stem, error
        text = ""
        with contextlib.suppress(InputError):
            text = read_limited(path, max_bytes, "spec").decode("utf-8-sig", errors="replace")
        listed = re.sub(r"#.*", "", "".join(ALIASES.findall(text)))
        self.aliases = tuple(re.findall(r"\w[\w-]*", listed))
        self._names = KEY_AND_NAME.findall(text)
        self.entry_names = tuple(name for key, name in self._names if key in ("function", "method"))

    def may_ask_for(self, functions: set[str]) -> bool:
        """The broken line may be the very one that names the function."""
        names_none = all(key != "function" for key, _ in self._names)
        return names_none or any(name in functions for _, name in self._names)
