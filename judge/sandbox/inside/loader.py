"""Runs a solution's top-level statements one at a time, and passes over those that fail."""

import builtins
import marshal
import sys
from collections.abc import Callable
from types import CodeType, ModuleType
from typing import Any, Protocol

from judge.calling import nodes
from judge.calling.convention import Convention
from judge.calling.invocation import ANSWER_CLASS
from judge.sandbox.inside import protocol, rules
from judge.sandbox.inside.guards import Guards, public_names
from judge.sandbox.inside.protocol import SOLUTION_MODULE, Statement

# The policy puts a slower guard in its place.
_real_exec = exec
# An exception, or the reply that tells of a refusal or a syntax error.
Cause = BaseException | dict[str, object]


class Listener(Protocol):
    def reached(self, statement: Statement) -> None: ...

    def failed(self, statement: Statement, cause: Cause, completed: bool) -> None: ...


class Loader:
    """For one job. It also serves the imports of the author's own modules, which came with it."""

    def __init__(
        self,
        job: protocol.LoadJob | protocol.CallJob,
        scope: dict[str, Any],
        guards: Guards,
        listener: Listener | None = None,
    ) -> None:
        modules, self.stub_lines = marshal.loads(job.code)
        self._statements = {
            name: [Statement._make(each) for each in statements if each[0] not in job.left_out]
            for name, statements in modules.items()
        }
        self._builtins, self._guards, self._listener = scope, guards, listener
        self._loaded: dict[str, ModuleType] = {}
        self._entry_names = job.entry_names
        self._answer: dict[str, object] = {}
        self._hidden_builtins: dict[str, object] = {}
        convention = Convention(*job.convention)
        self._is_program = convention.kind == "program"
        self._node_classes = nodes.classes_for(convention.node_class)
        scope.update(self._node_classes)
        if guards.enforcement:
            guards.enforcement.apply(scope)
        if len(modules) > 1:
            for name in modules:
                while name := name.rpartition(".")[0]:
                    self._statements.setdefault(name, [])
            self._import_other: Callable[..., Any] = scope["__import__"]
            scope["__import__"] = self._import
        # A package may run text of its own, and goes past the policy in any case.
        if job.policy and not guards.assignment_rules.packages:
            guards.evaluation.start(scope)

    def load(self) -> dict[str, Any]:
        """Afresh, and so are the modules that it imports."""
        self._loaded.clear()
        self._answer = {}
        if self._hidden_builtins:
            self._builtins.update(self._hidden_builtins)
            self._hidden_builtins.clear()
        namespace = vars(self._run(protocol.MAIN))
        # As after another problem's `class Solution`, or `solve = solve(example)`.
        for name, value in self._answer.items():
            if namespace.get(name) is not value and not self._is_answer(name, namespace.get(name)):
                namespace[name] = value
        return namespace

    def replace_main(self, code: CodeType) -> None:
        """From now on, this is all of the submitted file."""
        self._statements[protocol.MAIN] = [Statement(0, 1, code, (), "other", True, False, False)]

    def _is_answer(self, name: str, value: object) -> bool:
        if name == ANSWER_CLASS:
            return any(hasattr(value, each) for each in self._entry_names)
        return callable(value)

    def _run(self, name: str) -> ModuleType:
        is_program = self._is_program and name == protocol.MAIN
        full_name = (
            f"{SOLUTION_MODULE}.{name}" if name else "__main__" if is_program else SOLUTION_MODULE
        )
        # @dataclass looks its class's module up by name.
        module = sys.modules[full_name] = self._loaded[name] = ModuleType(full_name)
        namespace, refusals, listener = vars(module), self._guards.refusals, self._listener
        if name in rules.ALLOWED_MODULES:
            # An exercise named queue.py must not take `Queue` away from the files beside it.
            standard = self._import_other(name, None, None, ("*",))
            namespace.update({each: getattr(standard, each) for each in public_names(standard)})
        for statement in self._statements[name]:
            if is_program and statement.kind != "import" and isinstance(statement.code, CodeType):
                # With no input, all that can be tried of a program is its imports.
                if not listener:
                    self._run_in_earnest(statement.code, namespace)
                continue
            if listener:
                listener.reached(statement)
            earlier = len(refusals)
            # Each time: if a statement had deleted them, `exec` would put in the real ones.
            namespace["__builtins__"] = self._builtins
            try:
                if isinstance(statement.code, CodeType):
                    _real_exec(statement.code, namespace)
                else:
                    message, line = statement.code
                    self._tell(statement, {"kind": "unparsable", "message": message, "line": line})
                    self._unbind(statement, namespace)
            except BaseException as error:
                self._guards.explain(error)
                self._tell(statement, refusals[earlier] if len(refusals) > earlier else error)
                self._unbind(statement, namespace)
            else:
                if statement.kind == "answer":
                    self._answer = {each: namespace.get(each) for each in statement.binds}
                if len(refusals) > earlier:
                    self._tell(statement, refusals[earlier], completed=True)
            del refusals[earlier:]
        namespace["__builtins__"] = self._builtins
        return module

    def _run_in_earnest(self, code: CodeType, namespace: dict[str, Any]) -> None:
        """A program's statement is part of the answer, so its failure is the program's."""
        namespace["__builtins__"] = self._builtins
        _real_exec(code, namespace)
        self._guards.forget_absences()

    def _tell(self, statement: Statement, cause: Cause, completed: bool = False) -> None:
        if not self._listener:
            return
        # Where `M = ...` fails, the answer finds `re.M`.
        preimported = (self._builtins.keys() - vars(builtins)).intersection(statement.binds)
        is_assignment = statement.kind == "other" and isinstance(statement.code, CodeType)
        if preimported and statement.needed and is_assignment:
            statement = statement._replace(alters=True)
        self._listener.failed(statement, cause, completed)

    def _unbind(self, statement: Statement, namespace: dict[str, Any]) -> None:
        """No builtin stands in for a failed import or definition, nor an earlier definition."""
        for name in statement.binds if statement.kind != "other" else ():
            if not name.startswith("__"):
                if statement.kind != "import":
                    namespace.pop(name, None)
                # The judge's node classes do serve for those of a module that is not here.
                if name in self._builtins and name not in self._node_classes:
                    self._hidden_builtins[name] = self._builtins.pop(name)

    def _import(
        self, name: str, scope: Any = None, names: Any = None, wanted: Any = (), level: int = 0
    ) -> object:
        # Only C code passes a list, and it means the standard library.
        if type(wanted) is list or not name or name not in self._statements:
            return self._import_other(name, scope, names, wanted, level)
        module = self._own_module(name)
        if not wanted:
            return self._own_module(name.partition(".")[0])
        # A copy that has every name, or Python would go on to look among the real modules.
        copy = ModuleType(name)
        listed = _public_names(module) if wanted == ("*",) else wanted
        for each in listed:
            if f"{name}.{each}" in self._statements:
                submodule = self._own_module(f"{name}.{each}")
                vars(module).setdefault(each, submodule)
            if each not in vars(module):
                raise ImportError(f"cannot import name {each!r} from {name!r}", name=each)
            vars(copy)[each] = vars(module)[each]
        vars(copy)["__all__"] = listed
        return copy

    def _own_module(self, name: str) -> ModuleType:
        package, _, last = name.rpartition(".")
        parent = self._own_module(package) if package else None
        if name not in self._loaded:
            module = self._run(name)
            if parent:
                vars(parent)[last] = module
        return self._loaded[name]


def _public_names(module: ModuleType) -> list[str]:
    names = vars(module).get("__all__") or [each for each in vars(module) if each[:1] != "_"]
    return [each for each in map(str.__str__, names) if not rules.attribute_refusal(each)]
