"""What can still be told of a problem whose spec cannot be read."""

import contextlib
import re
from pathlib import Path

from judge.calling.convention import Kind
from judge.errors import InputError
from judge.problem.listing import Listing
from judge.storage.files import read_limited

# Patterns, since the text may not be YAML at all.
KEY_AND_NAME = re.compile(
    r"""\b(\w+)["']?:[ \t]*["']?([^\W\d]\w*)["']?[ \t]*(?=[,}#\r]|$)""", re.MULTILINE
)
ALIASES = re.compile(r"^aliases:(.*(?:\n[ \t-].*)*)", re.MULTILINE)
NUMBER = re.compile(r"^number: *(\d{1,9})\b", re.MULTILINE)
ENTRY_KEYS = {
    "function": ("function", "method"),
    "class": ("class",),
    "round trip": ("class", "encode", "decode"),
    "program": (),
}


class BrokenSpec:
    def __init__(self, path: Path, error: InputError, max_bytes: int) -> None:
        self.id, self.error = path.stem, error
        text = ""
        with contextlib.suppress(InputError):
            text = read_limited(path, max_bytes, "spec").decode("utf-8-sig", errors="replace")
        listed = re.sub(r"#.*", "", "".join(ALIASES.findall(text)))
        aliases = tuple(re.findall(r"\w[\w-]*", listed))
        self._names = KEY_AND_NAME.findall(text)
        keys = dict(self._names)
        kind: Kind = "function"
        if "function" not in keys and "class" in keys:
            kind = "round trip" if {"encode", "decode"} <= keys.keys() else "class"
        elif "function" not in keys and keys.get("program", "").lower() == "true":
            kind = "program"
        entry_names = tuple(
            name for wanted in ENTRY_KEYS[kind] for key, name in self._names if key == wanted
        )
        # Its methods are among these, and so are their parameters.
        members = tuple(name for key, name in self._names if key == "name")
        methods = {"class": members, "round trip": entry_names[1:]}.get(kind, ())
        number = int(found[1]) if (found := NUMBER.search(text)) else None
        self.listing = Listing(
            self.id, aliases, kind, entry_names, methods, number=number, file_name=path.name
        )

    def may_ask_for(self, defined: set[str]) -> bool:
        """The broken line may be the very one that names the function or the class."""
        names_none = self.listing.kind == "function" and all(
            key != "function" for key, _ in self._names
        )
        return names_none or any(name in defined for _, name in self._names)
