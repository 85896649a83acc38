"""Where each of LeetCode's predefined names comes from."""

import builtins
import sys

from judge.calling.modules import PREIMPORTED_MODULES
from judge.sandbox.inside.guards import HARMLESS_SYS, public_names
from judge.sandbox.inside.protocol import NOT_IMPORTED

# Plain Python has these too, although the judge takes them from `sys`.
FROM_SITE = ("exit", "quit")


def homes_of_names() -> dict[str, str]:
    """A module is its own home. Python's builtins are left out."""
    homes = {
        name: module
        for module in PREIMPORTED_MODULES
        for name in (HARMLESS_SYS if module == "sys" else public_names(sys.modules[module]))
    }
    homes |= {module: module for module in PREIMPORTED_MODULES}
    return {k: v for k, v in homes.items() if k not in vars(builtins) and k not in FROM_SITE}


def import_advice(name: str, home: str) -> str:
    statement = f"import {name}" if name == home else f"from {home} import {name}"
    return f"{NOT_IMPORTED} in this assignment, so add `{statement}`."
