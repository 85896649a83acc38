"""Keeps the standard library from running a solution's text as code.

Library code finds `eval` and `exec` in the real builtins, so guarding those two closes every
route. An audit hook would too, but it slows each `id()`, and so `deepcopy`.
"""

import builtins
import re
import sys
import typing
from collections.abc import Callable
from types import CodeType, FrameType, SimpleNamespace
from typing import Any

from judge.sandbox.inside import rules
from judge.sandbox.inside.names import names_in_code
from judge.sandbox.inside.protocol import SOLUTION_FILE

# The flag of code under `from __future__ import annotations`.
POSTPONED_ANNOTATIONS = 0x1000000
# With no call, string or operator but `|`, it can only name a type.
TYPE_EXPRESSION = re.compile(r"[\w.| ,\[\]]+")
# All that the methods of a dataclass look up.
DATACLASS_BUILTINS = ("hash", "type", "super", "NotImplemented")


class EvaluationGuard:
    def __init__(self, refuse: Callable[[str | None], None]) -> None:
        self._refuse = refuse
        self._real_eval, self._real_exec = eval, exec
        self._real_type_hints = typing.get_type_hints
        self._dataclass_builtins = {name: vars(builtins)[name] for name in DATACLASS_BUILTINS}
        self._started = False

    def start(self, solution_builtins: dict[str, object]) -> None:
        """Before checked code is loaded. A child without the policy is left alone."""
        if not self._started:
            self._started, self._builtins = True, solution_builtins
            vars(builtins).update(eval=self._eval, exec=self._exec)
            vars(typing).update(get_type_hints=self._dispatch_hint)
            if sys.version_info >= (3, 14):
                self._guard_annotationlib(sys.modules["annotationlib"])

    def _eval(self, *args: Any, **keywords: Any) -> Any:
        # namedtuple lets nothing but identifiers into its text.
        if sys._getframe(1).f_globals is not vars(sys.modules["collections"]):
            self._refuse(rules.EVALUATION_REFUSAL)
        return self._real_eval(*args, **keywords)

    def _exec(self, code: Any, scope: dict[str, Any], /, *rest: Any) -> None:
        # Loading a module, or the solution, passes code and not text.
        if not isinstance(code, CodeType):
            caller = sys._getframe(1)
            if caller.f_globals.get("__name__") != "dataclasses":
                self._refuse(rules.EVALUATION_REFUSAL)
            self._check_fields(caller)
            # A field can be renamed while the text is written, so the text is not trusted either.
            code = self._checked_code(code, "exec")
            scope = {"__name__": scope.get("__name__"), "__builtins__": self._dataclass_builtins}
        self._real_exec(code, scope, *rest)

    def _check_fields(self, frame: FrameType | None) -> None:
        """@dataclass pastes the names of fields into its text unchecked."""
        while frame and frame.f_code.co_name != "_process_class":
            frame = frame.f_back
        for field in frame.f_locals["fields"].values() if frame else ():
            if type(field.name) is not str or not field.name.isidentifier():
                self._refuse(rules.FIELD_REFUSAL)

    def _checked_code(self, text: str, mode: str) -> CodeType:
        code: CodeType = compile(text, "<string>", mode, dont_inherit=True)
        for name in set(names_in_code(code)) - {"__create_fn__"}:
            self._refuse(rules.attribute_refusal(name))
        return code

    def _dispatch_hint(self, function: Any, **_: object) -> dict[str, Any]:
        """For singledispatch, which needs only the first annotation. The rest may be text."""
        if sys.version_info >= (3, 14):
            library = sys.modules["annotationlib"]
            annotations = library.get_annotations(function, format=library.Format.FORWARDREF)
        else:
            annotations = function.__annotations__
        name, hint = next(iter(annotations.items()))
        if isinstance(hint, str):
            frame = solution_frame()
            is_postponed = frame and frame.f_code.co_flags & POSTPONED_ANNOTATIONS
            if not (is_postponed and TYPE_EXPRESSION.fullmatch(hint)):
                self._refuse(rules.EVALUATION_REFUSAL)
            assert frame
            scope = {**frame.f_globals, "__builtins__": self._builtins}
            hint = self._real_eval(self._checked_code(hint, "eval"), scope)
        return self._real_type_hints(SimpleNamespace(__annotations__={name: hint}))

    def _guard_annotationlib(self, library: Any) -> None:
        """It reaches the real builtins without `eval`, in two ways."""
        made_up_scope = library._StringifierDict

        def evaluate(reference: object, **_: object) -> object:
            # The library's own attempts may come back unresolved.
            if sys._getframe(1).f_globals is not vars(library):
                self._refuse(rules.EVALUATION_REFUSAL)
            return reference

        # This looks a bare name up in any module.
        library.ForwardRef.evaluate = evaluate
        # A function is run again in such a scope, where `import` would be the real one.
        library._StringifierDict = lambda names, **options: made_up_scope(
            {**names, "__builtins__": self._builtins}, **options
        )


def solution_frame() -> FrameType | None:
    """The innermost."""
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code.co_filename != SOLUTION_FILE:
        frame = frame.f_back
    return frame
