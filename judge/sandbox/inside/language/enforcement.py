"""The run-time half of an assignment's rules. It changes a child's builtins, for its one job."""

import builtins
import functools
from collections.abc import Callable
from types import BuiltinMethodType, FunctionType, MethodType, ModuleType, NoneType
from typing import Any, NoReturn

from judge.sandbox.inside import flat_recursion, rules
from judge.sandbox.inside.guards import Guards, public_names
from judge.sandbox.inside.language.bans import CLASS_OF, Bans, ban_message
from judge.sandbox.inside.language.implicit_names import homes_of_names, import_advice
from judge.sandbox.inside.language.placeholders import placeholder_for
from judge.sandbox.inside.language.rewriting import SCREEN
from judge.sandbox.inside.protocol import SOLUTION_FILE, Rules


class Enforcement:
    def __init__(self, given: Rules, guards: Guards) -> None:
        self.bans, self._rules, self._guards = Bans(given), given, guards
        self._homes = homes_of_names()
        # The predefined names that are gone or replaced, and the ban on each that is gone.
        self.withdrawn: set[str] = set()
        self._banned_values: dict[str, str] = {}
        self._placeholders: dict[int, tuple[object, object]] = {}
        self._cleared: set[tuple[str, type, object]] = set()
        self._views: dict[ModuleType, ModuleType] = {}

    def apply(self, scope: dict[str, Any]) -> None:
        """After a program's stand-ins are in place, and before the author's own modules."""
        if self._rules.forbid and SCREEN not in scope:
            self._ban_in(scope)
            scope["__import__"] = self._screening_import(scope["__import__"])
        if not self._rules.implicit_imports:
            # A banned name stays, so that nobody is told to import it.
            for name in {*self._homes, "xrange"} - self.withdrawn:
                scope.pop(name, None)
                self.withdrawn.add(name)

    def module_refusal(self, name: str) -> str | None:
        return ban_message(entry, name) if (entry := self.bans.of_module(name)) else None

    def explain(self, error: BaseException) -> None:
        """A NameError may be the work of these rules."""
        if type(error) is not NameError or (name := error.name or "") not in self.withdrawn:
            return
        if entry := self._banned_values.get(name):
            self._guards.record(ban_message(entry, name), line=_innermost_line(error))
        elif name == "xrange":
            error.args = (f"{error}. In Python 3, write `range`.",)
        elif name in self._homes:
            error.args = (f"{error}. {import_advice(name, self._homes[name])}",)

    def _ban_in(self, scope: dict[str, Any]) -> None:
        for name in ("getattr", rules.GUARDED_GETATTR):
            scope[name] = self._screening_getattr(scope.get(name, getattr))
        self._getattr = scope["getattr"]
        scope.update({SCREEN: self._screen, rules.REFUSE: self._guards.refuse})
        for name, value in list(scope.items()):
            home = self._homes.get(name, "builtins")
            if isinstance(value, ModuleType):
                scope[name] = self._view(value)
                self.withdrawn.update([name] * bool(self.bans.of_module(name)))
            elif entry := self.bans.of_member(home, name, value):
                self.withdrawn.add(name)
                if callable(value):
                    scope[name] = self._placeholder(value, entry, name)
                else:
                    self._banned_values[name] = entry
                    del scope[name]
            elif home == "operator":
                scope[name] = self._screening_getters(name, value)
        for name in flat_recursion.BUILTINS:
            if name.strip("<>") in self.withdrawn:
                scope[name] = scope[name.strip("<>")]

    def _screen(self, name: str, value: Any) -> Any:
        """What the solution gets for an attribute that has this name and value."""
        # This runs in a solution's inner loops, so a method that is not banned is remembered.
        kind = type(value)
        if kind is BuiltinMethodType:
            key = name, type(value.__self__), value.__name__
        elif kind is MethodType and type(value.__func__) is FunctionType:
            key = name, type(value.__self__), value.__func__
        else:
            return self._screen_afresh(name, value) if callable(value) else value
        if key in self._cleared:
            return value
        screened = self._screen_afresh(name, value)
        # The class of a class says nothing of which method this is.
        if screened is value and not isinstance(value.__self__, type | NoneType):
            self._cleared.add(key)
        return screened

    def _screen_afresh(self, name: str, value: Any) -> Any:
        if name == CLASS_OF:
            is_builtin = type(value) is type and vars(builtins).get(value.__name__) is value
            entry = self.bans.of_name("builtins", value.__name__) if is_builtin else None
            return self._placeholder(value, entry, value.__name__) if entry else value
        if entry := self.bans.of_method(name, value):
            return placeholder_for(None, name, self._refusing(entry))
        return value

    def _screening_import(self, real: Callable[..., Any]) -> Callable[..., Any]:
        def screened(
            name: str, scope: Any = None, names: Any = None, wanted: Any = (), level: int = 0
        ) -> Any:
            module = real(name, scope, names, wanted, level)
            # Only C code passes a list.
            return module if type(wanted) is list else self._view(module)

        return screened

    def _screening_getattr(self, real: Callable[..., Any]) -> Callable[..., Any]:
        def screened(target: object, name: Any, *default: object) -> Any:
            found, name = real(target, name, *default), str.__str__(name)
            return self._screen(name, found) if self.bans.screens(name) else found

        return screened

    def _screening_getters(self, name: str, real: Any) -> Any:
        """Of `operator`'s functions, two look an attribute up by its name."""

        def methodcaller(method: Any, /, *arguments: object, **keywords: object) -> Any:
            return lambda target: self._getattr(target, method)(*arguments, **keywords)

        def attrgetter(*paths: Any) -> Any:
            getter, routes = real(*paths), [str.split(each, ".") for each in paths]
            if not any(self.bans.screens(step) for route in routes for step in route):
                return getter

            def get(target: object) -> Any:
                found = tuple(functools.reduce(self._getattr, each, target) for each in routes)
                return found if found[1:] else found[0]

            return get

        return {"methodcaller": methodcaller, "attrgetter": attrgetter}.get(name, real)

    def _view(self, module: ModuleType) -> ModuleType:
        """It screens each name when that is first asked for, as a package may load it only then."""
        if module not in self._views:
            self._views[module] = self._new_view(module)
        return self._views[module]

    def _new_view(self, module: ModuleType) -> ModuleType:
        home = module.__name__

        def member(name: str) -> Any:
            if name == "__all__":
                return [each for each in public_names(module) if not is_a_banned_value(each)]
            value = self._member(home, name, getattr(module, name))
            # A program's streams change from case to case.
            if home != "sys" or callable(value):
                vars(view)[name] = value
            return value

        def is_a_banned_value(name: str) -> bool:
            value = getattr(module, name)
            return not callable(value) and bool(self.bans.of_member(home, name, value))

        class View(ModuleType):
            def __setattr__(self, name: str, value: object) -> None:
                setattr(module, name, value)
                vars(self).pop(name, None)

        view = View(home)
        vars(view)["__getattr__"] = member
        return view

    def _member(self, home: str, name: str, value: Any) -> Any:
        if isinstance(value, ModuleType):
            return self._view(value)
        if not (entry := self.bans.of_member(home, name, value)):
            return self._screening_getters(name, value) if home == "operator" else value
        if not callable(value):
            self._refusing(entry, name)()
        return self._placeholder(value, entry, name)

    def _placeholder(self, real: object, entry: str, name: str) -> object:
        """Always the same, so that `type(x) is int` stays true."""
        if id(real) not in self._placeholders:
            made = placeholder_for(real, name, self._refusing(entry, name))
            self._placeholders[id(real)] = real, made
        return self._placeholders[id(real)][1]

    def _refusing(self, entry: str, used: str = "") -> Callable[[], NoReturn]:
        return lambda: self._guards.refuse(ban_message(entry, used))


def _innermost_line(error: BaseException) -> int:
    line, step = 0, error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == SOLUTION_FILE:
            line = step.tb_lineno
        step = step.tb_next
    return line
