"""The run-time half of the language policy: imports, attributes by name, and format fields."""

import builtins
import functools
import importlib
import operator
from collections.abc import Callable
from types import ModuleType
from typing import TYPE_CHECKING, Any, NoReturn

from judge.sandbox.inside import rules
from judge.sandbox.inside.evaluation import EvaluationGuard, solution_frame
from judge.sandbox.inside.protocol import Rules

if TYPE_CHECKING:
    from judge.sandbox.inside.language.enforcement import Enforcement

HARMLESS_SYS = (
    *("maxsize", "maxunicode", "float_info", "int_info", "byteorder", "platform", "argv"),
    *("version", "version_info", "hexversion", "stdin", "stdout", "stderr", "exit", "intern"),
    *("getsizeof", "getrecursionlimit", "setrecursionlimit"),
    *("get_int_max_str_digits", "set_int_max_str_digits"),
)
# Public names that evaluate text, reach into other modules, or change the machine.
WITHHELD = {
    "typing": ("get_type_hints", "evaluate_forward_ref"),
    "enum": ("global_enum",),
    "contextlib": ("chdir",),
    "time": ("clock_settime", "clock_settime_ns"),
}
# Private names that published solutions rely on.
EXTRAS = {"heapq": ("_heapify_max", "_heappop_max", "_heapreplace_max", "_siftdown_max")}


class Refusal(BaseException):
    """Not an Exception, so that ordinary error handling lets it through."""


class RefusedImport(Refusal, ModuleNotFoundError):
    """So that a file's fallback for a missing package runs."""


class RefusedFile(Refusal, FileNotFoundError):
    """So that a program's fallback from a file of its author's to standard input runs."""


def public_names(module: ModuleType) -> list[str]:
    names = getattr(module, "__all__", None) or [n for n in vars(module) if not n.startswith("_")]
    return [name for name in names if not isinstance(getattr(module, name, module), ModuleType)]


class Guards:
    def __init__(self) -> None:
        # Kept, so that a solution gains nothing by catching a refusal.
        self.refusals: list[dict[str, object]] = []
        # Those among them that looked like a missing module or file.
        self._absences: list[dict[str, object]] = []
        self.evaluation = EvaluationGuard(self._refuse)
        self._copies: dict[str, ModuleType] = {}
        self.assignment_rules = Rules()
        self.enforcement: Enforcement | None = None

    def enforce(self, given: Rules) -> None:
        """An assignment's rules, which hold with or without the policy."""
        from judge.sandbox.inside.language.enforcement import Enforcement

        self.assignment_rules, self.enforcement = given, Enforcement(given, self)

    def explain(self, error: BaseException) -> None:
        """Before an error is described, since an assignment's rules may be behind it."""
        if self.enforcement:
            self.enforcement.explain(error)

    def builtins(self) -> dict[str, object]:
        """The builtins that the policy replaces or adds."""
        return {
            **{name: self._refused_builtin(name) for name in rules.REFUSED_BUILTINS},
            "open": self._open,
            **dict.fromkeys(("__loader__", "__spec__")),
            "__import__": self._import,
            "getattr": self._getattr,
            rules.GUARDED_GETATTR: self._getattr,
            rules.REFUSE: self._refuse,
            "hasattr": lambda target, name: hasattr(target, self._checked(name)),
            "setattr": lambda target, name, value: setattr(target, self._checked(name), value),
            "delattr": lambda target, name: delattr(target, self._checked(name)),
        }

    def forget_absences(self) -> None:
        """A program that went on without a module or a file has used nothing that is refused."""
        self.refusals[:] = [each for each in self.refusals if each not in self._absences]
        self._absences.clear()

    def withhold(self, module: str, name: str) -> None:
        self._refuse(f"`{module}.{name}` is not available here. Do without it.")

    def module(self, name: str) -> ModuleType:
        """A copy of an allowed module, with only its public names."""
        if name not in self._copies:
            self._copies[name] = self._copy(importlib.import_module(name), name)
        return self._copies[name]

    def _copy(self, real: ModuleType, name: str) -> ModuleType:
        names = HARMLESS_SYS if name == "sys" else public_names(real)
        public = [each for each in names if each not in WITHHELD.get(name, ())]
        extras = [each for each in EXTRAS.get(name, ()) if hasattr(real, each)]

        def missing(attribute: str) -> NoReturn:
            if not attribute.startswith("__") and hasattr(real, attribute):
                self.withhold(name, attribute)
            raise AttributeError(f"module {name!r} has no attribute {attribute!r}")

        copy = ModuleType(name)
        vars(copy).update({each: getattr(real, each) for each in public + extras})
        vars(copy).update(self._replacements(name), __all__=public, __getattr__=missing)
        return copy

    def _replacements(self, module: str) -> dict[str, object]:
        if module == "collections":
            return {"abc": self.module("collections.abc")}
        if module == "functools":
            return {"update_wrapper": self._update_wrapper, "wraps": self._wraps}
        if module == "operator":
            return {"attrgetter": self._attrgetter, "methodcaller": self._methodcaller}
        if module == "string":
            return {"Formatter": self._refused_builtin("string.Formatter")}
        return {}

    def _import(
        self, name: str, scope: Any = None, _: Any = None, wanted: Any = (), level: int = 0
    ) -> ModuleType | None:
        if type(wanted) is list:
            # Only C code passes a list, as when time.strptime loads its helper. It then takes
            # the module from sys.modules.
            builtins.__import__(name)
            return None
        if name not in rules.ALLOWED_MODULES:
            if self.assignment_rules.admits(name):
                return builtins.__import__(name, None, None, wanted)
            self._record_import(name)
            self._absences.append(self.refusals[-1])
            raise RefusedImport(f"No module named {name[:100]!r}")
        module = self.module(name)
        for each in wanted or ():
            # Python would go on to look for a real submodule of this name.
            if each != "*" and not hasattr(module, each):
                raise ImportError(f"cannot import name {each!r} from {name!r}")
        return module if wanted else self.module(name.partition(".")[0])

    def _record_import(self, name: str) -> None:
        given = self.assignment_rules
        if self.enforcement and (ban := self.enforcement.module_refusal(name)):
            self.record(ban)
        else:
            usable = rules.ALLOWED_MODULES.union(given.packages).difference(given.forbid)
            self.record(rules.module_refusal(name), rules.module_advice(name, usable))

    def _open(self, *args: object, **keywords: object) -> NoReturn:
        self.record(rules.builtin_refusal("open"))
        self._absences.append(self.refusals[-1])
        raise RefusedFile("No such file")

    def _checked(self, name: Any) -> Any:
        if isinstance(name, str):
            name = str.__str__(name)  # A subclass could lie about its content.
            self._refuse(rules.attribute_refusal(name))
        return name

    def _getattr(self, target: object, name: Any, *default: object) -> Any:
        name = self._checked(name)
        found = getattr(target, name, *default)
        if name not in rules.FORMAT_METHODS or type(found) not in (type(len), type(str.format)):
            return found
        template = getattr(found, "__self__", None)
        if isinstance(template, str):
            self._refuse(rules.format_refusal(template))
            return found

        def unbound(template: Any, /, *args: object, **keywords: object) -> Any:
            if isinstance(template, str):
                self._refuse(rules.format_refusal(template))
            return found(template, *args, **keywords)

        return unbound

    def _attrgetter(self, *paths: Any) -> Any:
        checked = [str.__str__(path) for path in paths]
        for name in ".".join(checked).split("."):
            self._check_indirect(name)
        return operator.attrgetter(*checked)

    def _methodcaller(self, name: Any, /, *args: object, **keywords: object) -> Any:
        return lambda target: self._getattr(target, name)(*args, **keywords)

    def _update_wrapper(
        self,
        wrapper: Any,
        wrapped: Any,
        assigned: Any = functools.WRAPPER_ASSIGNMENTS,
        updated: Any = functools.WRAPPER_UPDATES,
    ) -> Any:
        """It reads whichever attributes it is told to."""
        usual = (*functools.WRAPPER_ASSIGNMENTS, *functools.WRAPPER_UPDATES)
        assigned, updated = ([*map(str.__str__, names)] for names in (assigned, updated))
        for name in {*assigned, *updated}.difference(usual):
            self._check_indirect(name)
        if "__dict__" in assigned:
            self._checked("__dict__")
        if "__dict__" in updated:
            # The wrapper may be any object, so it gets only what could be read by name.
            own = dict(getattr(wrapped, "__dict__", {})).items()
            wrapper.__dict__.update({k: v for k, v in own if not rules.attribute_refusal(k)})
        others = [name for name in updated if name != "__dict__"]
        return functools.update_wrapper(wrapper, wrapped, assigned, others)

    def _wraps(self, wrapped: Any, *args: Any, **keywords: Any) -> Any:
        return lambda wrapper: self._update_wrapper(wrapper, wrapped, *args, **keywords)

    def _check_indirect(self, name: str) -> None:
        if self._checked(name) in rules.FORMAT_METHODS:
            self._refuse(f"`{name}` is not available through a library. Call it directly.")

    def _refused_builtin(self, name: str) -> Callable[..., None]:
        return lambda *args, **keywords: self._refuse(rules.builtin_refusal(name))

    def _refuse(self, refusal: str | None) -> None:
        if refusal:
            self.refuse(refusal)

    def refuse(self, refusal: str) -> NoReturn:
        self.record(refusal)
        raise Refusal(refusal)

    def record(self, message: str, advice: str = "", line: int = 0) -> None:
        if not line and (frame := solution_frame()):
            line = frame.f_lineno
        self.refusals.append(
            {"kind": "refused", "message": message[:2000], "advice": advice, "line": line}
        )
