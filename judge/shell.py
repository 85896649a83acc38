"""Commands for people to paste into bash, cmd.exe or PowerShell, old or new."""

import json
import re
import shlex
import sys
from collections.abc import Iterable
from typing import Literal

Shell = Literal["posix", "cmd", "powershell"]

PLAIN = re.compile(r"[\w./:=+-]+", re.ASCII)
# What at least one shell does not take as it stands between double quotes.
SPECIAL = re.compile(r'["$`%!\u201c-\u201e]|\\\\|\\\Z')
# In JSON: an escape, so that it is taken whole, or a character that needs one.
SPECIAL_IN_JSON = re.compile(r"\\.|['$`%!]")
CMD_SPECIAL = re.compile(r'["%^&|<>()]')
POWERSHELL_QUOTE = re.compile("['\u2018-\u201b]")
SHELLS: dict[str, Shell] = {
    **dict.fromkeys(("sh", "bash", "dash", "zsh", "ksh", "fish"), "posix"),
    **dict.fromkeys(("powershell", "powershell_ise", "pwsh"), "powershell"),
    "cmd": "cmd",
}


def join(words: Iterable[str]) -> str:
    return " ".join(map(quote, words))


def quote(word: str, shell: Shell | None = None) -> str:
    """For all shells at once where that can be done, and otherwise for the user's own."""
    if PLAIN.fullmatch(word):
        return word
    if not SPECIAL.search(word):
        return f'"{word}"'
    match shell or _users_shell():
        case "posix":
            return shlex.quote(word)
        case "cmd":
            # Programs read \" as a quote.
            quoted = '"' + re.sub(r"\\+\Z", r"\g<0>\g<0>", word) + '"'
            # A percent sign can be escaped only outside quotes, so they are escaped too.
            return CMD_SPECIAL.sub(r"^\g<0>", quoted) if "%" in word else quoted
        case "powershell":
            # The old one puts double quotes round a path with a space, even after a backslash.
            word += "." * (" " in word and word.endswith("\\"))
            return "'" + POWERSHELL_QUOTE.sub(r"\g<0>\g<0>", word) + "'"


def single_quoted_json(value: object) -> str:
    """No double quote gets through every shell. Putting them back makes it JSON again."""

    def escaped(found: re.Match[str]) -> str:
        is_harmless = len(found[0]) == 2 and found[0][1].isalpha()
        return found[0] if is_harmless else f"\\u{ord(found[0][-1]):04x}"

    return SPECIAL_IN_JSON.sub(escaped, json.dumps(value)).replace('"', "'")


def _users_shell() -> Shell:
    # Imported late: hardly any path needs it.
    import psutil

    try:
        for parent in psutil.Process().parents():
            if shell := SHELLS.get(parent.name().lower().removesuffix(".exe").lstrip("-")):
                return shell
    except (psutil.Error, OSError):
        pass
    return "cmd" if sys.platform == "win32" else "posix"
