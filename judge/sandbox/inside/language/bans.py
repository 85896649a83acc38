"""Which entry of `forbid`, if any, a module, one of its members or a method falls under."""

import builtins
import sys
import typing
from collections import defaultdict
from types import BuiltinMethodType, FunctionType, MethodDescriptorType, MethodType, ModuleType

from judge.calling.modules import ALLOWED_MODULES
from judge.sandbox.inside.protocol import BANNED, SOLUTION_MODULE, Rules

ANY_OWNER = ""
CLASS_OF = "__class__"
# It is no part of `collections`, for all its name.
ON_ITS_OWN = "collections.abc"


class Bans:
    """Each question is answered with the entry as it was written, or with None."""

    def __init__(self, rules: Rules) -> None:
        self._entries = frozenset(rules.forbid)
        modules = {*sys.stdlib_module_names, *ALLOWED_MODULES, *rules.packages}
        self._bare = {each for each in self._entries - modules if "." not in each}
        # By the method's name, and then by its class's in lower case, which makes
        # `random.shuffle` cover that of `random.Random`.
        self.methods: dict[str, dict[str, str]] = defaultdict(dict)
        # By identity, for a second name such as `bisect.bisect`.
        self._objects: dict[int, str] = {}
        for entry in rules.forbid:
            owner, dot, name = entry.rpartition(".")
            if not dot and entry not in self._bare:
                continue
            # Only a package has methods such as `max`, and a node's `max` should cost nothing.
            if dot or rules.packages or name not in vars(builtins):
                self.methods[name][owner.rpartition(".")[2].lower()] = entry
            for home in (owner,) if dot else ("builtins", *ALLOWED_MODULES, *rules.packages):
                if callable(found := getattr(sys.modules.get(home), "__dict__", {}).get(name)):
                    self._objects[id(found)] = entry
        self._has_builtin_class = any(
            isinstance(getattr(builtins, each.removeprefix("builtins."), None), type)
            for each in rules.forbid
        )

    def screens(self, attribute: str) -> bool:
        """Whether an attribute of this name may be something that is banned."""
        return self._has_builtin_class if attribute == CLASS_OF else attribute in self.methods

    def of_module(self, name: str) -> str | None:
        # As `_heapq` is to `heapq`.
        name = name if name in self._entries else name.removeprefix("_")
        while name and name not in self._entries and name != ON_ITS_OWN:
            name = name.rpartition(".")[0]
        return name if name in self._entries and name not in vars(builtins) else None

    def of_name(self, module: str, name: str) -> str | None:
        if name in self._bare:
            return name
        return f"{module}.{name}" if f"{module}.{name}" in self._entries else self.of_module(module)

    def of_member(self, module: str, name: str, value: object) -> str | None:
        """Also if it is only passed on by this module, or `typing` has it in a wrapper."""
        if isinstance(value, ModuleType):
            return self.of_module(value.__name__)
        if name.startswith("__") or (isinstance(value, type) and issubclass(value, BaseException)):
            return None
        if (entry := self.of_name(module, name)) or not callable(value):
            return entry
        value = typing.get_origin(value) or value
        home, own_name = getattr(value, "__module__", None), getattr(value, "__name__", None)
        if module != "builtins" and isinstance(home, str) and isinstance(own_name, str):
            entry = self.of_name(home, own_name)
        return entry or self._objects.get(id(value))

    def of_method(self, name: str, value: object) -> str | None:
        """`value` is what the attribute `name` gave. Whatever the solution defined is its own."""
        owners = self.methods[name]
        classes = _classes_with(name, value)
        if classes and ANY_OWNER in owners:
            return owners[ANY_OWNER]
        return next((owners[key] for each in classes if (key := each.lower()) in owners), None)


def _classes_with(name: str, value: object) -> list[str]:
    """The names of the classes whose method this is. None, unless it is a library's."""
    if isinstance(value, MethodType | FunctionType):
        if _is_own(value):
            return []
    elif not isinstance(value, BuiltinMethodType | MethodDescriptorType):
        return []
    owner = getattr(value, "__self__", None)
    if owner is None or isinstance(owner, ModuleType):
        *path, last = value.__qualname__.split(".")
        return path[-1:] if last == name else []
    kind = owner if isinstance(owner, type) else type(owner)
    # Under another name, it is a variable that holds a method, unless its class has both names.
    if value.__name__ != name and getattr(kind, name, None) is not getattr(value, "__func__", 0):
        return []
    return [each.__name__ for each in kind.__mro__ if not _is_own(each)]


def _is_own(defined: object) -> bool:
    return str(defined.__module__).partition(".")[0] in (SOLUTION_MODULE, "__main__")


def ban_message(entry: str, used: str = "") -> str:
    """`used` is what the solution wrote, where that may be something else."""
    is_plain = not used or used.rpartition(".")[2] == entry.rpartition(".")[2]
    return f"{BANNED} `{entry}`" + ("." if is_plain else f", and so `{used}`.")
