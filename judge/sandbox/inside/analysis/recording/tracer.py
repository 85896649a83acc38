"""Follows the solution's frames, and tells what differs at each step from the step before."""

import builtins
import dis
import itertools
import json
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any, NoReturn

from judge.calling import flattening, nodes
from judge.calling.invocation import Invocation
from judge.sandbox.inside.analysis.recording.heap import MAX_CHARACTERS, MAX_NAME, Heap
from judge.sandbox.inside.analysis.recording.outline import MODULE_SCOPE, Outline
from judge.sandbox.inside.analysis.recording.output import Output
from judge.sandbox.inside.analysis.recording.reading import is_data, type_name
from judge.sandbox.inside.protocol import SOLUTION_FILE

MAX_STEPS, MAX_DEPTH = 5000, 200
# Of values read, and of JSON told. Counts, so that a run is cut at the same step on any machine.
MAX_WORK, MAX_BYTES = 1_500_000, 2_500_000
MAX_VARIABLES = 100
# The flags of a function's code, as opposed to a class body's, and of a generator's.
CO_OPTIMIZED, CO_GENERATOR = 0x1, 0x20
RETURNS = {code for name, code in dis.opmap.items() if name.startswith("RETURN_")}
NO_VALUE = object()


class _Active:
    """A frame on the stack."""

    def __init__(self, frame: FrameType, number: int, called_from: int) -> None:
        self.frame, self.number, self.called_from = frame, number, called_from
        self.is_module = frame.f_code.co_name == "<module>"
        self.statement = 0
        self.is_raising = False
        self.told: dict[str, Any] | None = None


class Tracer:
    def __init__(
        self, outline: Outline, tell: Callable[[object], None], cut: Callable[[str], NoReturn]
    ) -> None:
        self._outline, self._tell, self._cut = outline, tell, cut
        self._heap, self._frame_numbers = Heap(), itertools.count(1)
        self._stack: list[_Active] = []
        self._told_globals: dict[str, Any] = {}
        self._steps = self._bytes = 0
        self._output: Output | None = None
        # A program's top level is a frame for each statement, and is shown as one.
        self._program: _Active | None = None

    def wrap(self, entry: Callable[..., Any], invocation: Invocation | None) -> Callable[..., Any]:
        self._invocation = invocation

        def traced(*arguments: object) -> Any:
            sys.settrace(self._on_call)
            try:
                result = entry(*arguments)
            finally:
                sys.settrace(None)
            if self._program:
                self._stack = [self._program]
                self._step("end", self._program.statement)
            return result

        return traced

    def _on_call(self, frame: FrameType, event: str, _: object) -> Any:
        if frame.f_code.co_filename != SOLUTION_FILE or not self._is_shown(frame):
            return None
        # A program has its own streams by now.
        self._output = self._output or Output()
        if len(self._stack) >= MAX_DEPTH:
            self._cut("too_deep")
        called_from = self._stack[-1].statement if self._stack else 0
        active = _Active(frame, next(self._frame_numbers), called_from)
        if active.is_module and not self._stack:
            active = self._program = self._program or active
            active.frame, active.statement = frame, 0
        self._stack.append(active)
        if not active.is_module:
            self._step("call", frame.f_lineno)
        return self._on_event

    def _is_shown(self, frame: FrameType) -> bool:
        code = frame.f_code
        if code.co_name == "<lambda>":
            return code.co_firstlineno in self._outline.named_lambdas
        # Comprehensions have frames in some Pythons only.
        if code.co_name.startswith("<") or not code.co_flags & CO_OPTIMIZED:
            return code.co_name == "<module>"
        # The judge builds and reads nodes with the solution's own classes.
        caller = None if self._stack else frame.f_back
        while caller and caller.f_globals is not globals():
            if caller.f_globals is vars(nodes) or caller.f_globals is vars(flattening):
                return False
            caller = caller.f_back
        return True

    def _on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        active = self._stack[-1]
        if event == "line":
            active.is_raising = False
            line = self._outline.statement_at.get(frame.f_lineno, frame.f_lineno)
            if line != active.statement or line in self._outline.one_line_loops:
                active.statement = line
                self._step("line", line)
        elif event == "exception":
            active.is_raising = True
            if not self._is_routine(argument[1], active.statement):
                self._step("raise", active.statement or frame.f_lineno, error=argument[1])
        else:
            self._leave(active, argument)
        return self._on_event

    def _is_routine(self, error: BaseException, statement: int) -> bool:
        """The way that a loop, a generator or a program ends."""
        if type(error) is StopIteration:
            return statement in self._outline.for_loops
        if type(error) is SystemExit:
            return error.code is None or (type(error.code) is int and error.code == 0)
        return type(error) is GeneratorExit

    def _leave(self, active: _Active, value: object) -> None:
        """Python calls it a return even when an exception is passing through."""
        frame = active.frame
        line = active.statement or frame.f_lineno
        if frame.f_code.co_code[frame.f_lasti] in RETURNS:
            if not active.is_module:
                self._step("return", line, value)
        elif frame.f_code.co_flags & CO_GENERATOR and not active.is_raising:
            self._step("yield", line, value)
        self._stack.pop()

    def _step(
        self, event: str, line: int, value: object = NO_VALUE, error: BaseException | None = None
    ) -> None:
        if self._steps >= MAX_STEPS or self._heap.work > MAX_WORK or self._bytes > MAX_BYTES:
            self._cut("too_long")
        try:
            step = self._state(event, line, value, error)
        except Exception:
            # Such as a lack of memory. It would otherwise be raised in the solution's own frame.
            self._cut("stopped")
        self._steps += 1
        self._bytes += len(json.dumps([step["frames"], step["globals"], step["objects"]]))
        self._tell(step)

    def _state(
        self, event: str, line: int, value: object, error: BaseException | None
    ) -> dict[str, Any]:
        assert self._output
        step: dict[str, Any] = {"part": "step", "event": event, "line": line}
        if value is not NO_VALUE:
            step["value"] = self._heap.encode(value)
        if error is not None:
            step["error"] = _error_text(error)
        step |= {
            "depth": len(self._stack),
            "frames": self._changed_frames(),
            "globals": self._changed_globals(),
            "objects": self._heap.finish_step(),
            "printed": self._output.take(),
            "call_number": self._invocation.call_number if self._invocation else 0,
            "is_abridged": self._heap.was_cut or self._output.was_cut,
        }
        self._heap.was_cut = self._output.was_cut = False
        return step

    def _changed_frames(self) -> dict[int, dict[str, Any]]:
        """The innermost is read first, since only so many objects are."""
        changed = {}
        for at, active in reversed(list(enumerate(self._stack))):
            code = active.frame.f_code
            variables = {} if active.is_module else self._variables(active.frame.f_locals)
            if variables != active.told:
                active.told = variables
                count = code.co_argcount + code.co_kwonlyargcount
                changed[at] = {
                    "number": active.number,
                    "function": code.co_name[:MAX_NAME],
                    "scope": MODULE_SCOPE if active.is_module else code.co_firstlineno,
                    "called_from": active.called_from,
                    "parameters": code.co_varnames[:count],
                    "enclosed": code.co_freevars,
                    "variables": variables,
                }
        return changed

    def _changed_globals(self) -> dict[str, Any] | None:
        found = self._variables(self._stack[-1].frame.f_globals, self._outline.globals)
        if found == self._told_globals:
            return None
        self._told_globals = found
        return found

    def _variables(self, scope: Any, wanted: set[str] | None = None) -> dict[str, Any]:
        pairs = (
            (name, value)
            for name, value in scope.items()
            if type(name) is str and (name in wanted if wanted is not None else name[:2] != "__")
            if type(value) is int or is_data(value)
        )
        kept = itertools.islice(pairs, MAX_VARIABLES)
        return {name: self._heap.encode(value) for name, value in kept}


def _error_text(error: BaseException) -> str:
    """With its message only where no `__str__` or `__repr__` of the solution's makes that."""
    name, arguments = type_name(error), vars(BaseException)["args"].__get__(error)
    if not arguments or not all(map(_is_plain, arguments)):
        return name[:MAX_NAME]
    is_builtin = vars(builtins).get(name) is type(error)
    message = str(error if is_builtin else arguments[0])
    return f"{name[:MAX_NAME]}: {message[:MAX_CHARACTERS]}"


def _is_plain(value: object) -> bool:
    parts = value if type(value) is tuple else (value,)
    return all(
        each is None
        or any(type(each) is kind for kind in (str, float, bool))
        or (type(each) is int and each.bit_length() < 1000)
        for each in parts
    )
