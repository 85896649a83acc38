"""The names that a solution finds without importing them, as on LeetCode."""

import builtins
import importlib
import sys
from collections.abc import Callable, Mapping
from types import ModuleType
from typing import Any

from judge.calling import nodes
from judge.sandbox.inside import flat_recursion, rules
from judge.sandbox.inside.guards import HARMLESS_SYS, public_names


def solution_builtins(
    module_named: Callable[[str], ModuleType] = importlib.import_module,
    replacements: Mapping[str, object] | None = None,
) -> dict[str, object]:
    """They are builtins, not globals, so that a fresh namespace costs nothing to fill."""
    scope: dict[str, Any] = {}
    for name in rules.PREIMPORTED_MODULES:
        module = module_named(name)
        names = HARMLESS_SYS if name == "sys" else public_names(module)
        scope.update({each: getattr(module, each) for each in names})
    # Bare `bisect`, `copy`, `datetime` and `random` are the modules, and `pow` is the builtin.
    scope.update({name: module_named(name) for name in rules.PREIMPORTED_MODULES})
    scope.update(vars(builtins), xrange=range, exit=sys.exit, quit=sys.exit)
    scope.update(flat_recursion.BUILTINS, **nodes.CLASSES)
    scope.update(replacements or {})
    if sys.version_info >= (3, 15):
        # Eager, so that every import is checked and served in one way.
        scope["__lazy_import__"] = lambda *arguments: scope["__import__"](*arguments[:5])
    return scope
