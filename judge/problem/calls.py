"""What the judge asks of a problem's code. `ProblemProcess.call` runs these in its process."""

import json
import sys
from collections.abc import Sequence
from types import CodeType
from typing import Any

from judge.calling.invocation import ANSWER_CLASS, class_in, invocation_of
from judge.calling.standard_io import Console, input_text
from judge.problem.code import ProblemCode, Unusable

MAX_GENERATED_CASES = 100_000
# The arguments of each case, in the signature's order.
Inputs = Sequence[Sequence[Any]]


def function_names(code: ProblemCode) -> list[str]:
    return [name for name, value in vars(code.module).items() if callable(value)]


def solve(code: ProblemCode, names: Sequence[str], inputs: Inputs) -> list[Any]:
    if code.convention.kind != "program":
        return [answer_of(code, names, vars(code.module), None, plain) for plain in inputs]
    with open(code.file, "rb") as file:
        program = compile(file.read(), code.file, "exec", dont_inherit=True)
    return [answer_of(code, names, {}, program, plain) for plain in inputs]


def answer_of(
    code: ProblemCode,
    names: Sequence[str],
    namespace: dict[str, Any],
    program: CodeType | None,
    plain: Sequence[Any],
) -> Any:
    """A function or a class is found in the namespace. A program runs in a copy of it."""
    if code.convention.kind != "program":
        invocation = invocation_of(code.convention, list(plain), namespace)
        return invocation.answer(code.result(invocation.run, [_entry(code, names, namespace)]))
    console = Console(input_text(code.convention, plain))
    given = {"__name__": "__main__", "exit": sys.exit, "quit": sys.exit}
    with console.attached():
        code.result(exec, [program, namespace | given | console.builtins(open)])
    return console.output()


def _entry(code: ProblemCode, names: Sequence[str], namespace: dict[str, Any]) -> Any:
    if code.convention.kind != "function":
        return class_in(namespace, code.convention) or code.function(names[0])
    owner: Any = namespace.get(ANSWER_CLASS)
    if method := next((name for name in names if hasattr(owner, name)), None):
        return getattr(owner(), method)
    name = next((name for name in names if name in namespace), names[0])
    # It says so if there is no such function.
    code.function(name)
    return namespace[name]


def prepare(code: ProblemCode, name: str, seed: str, inputs: Inputs) -> list[Any]:
    """For each input, the arguments that changed, or None to drop it."""
    import random

    function, rng, changes = code.function(name), random.Random(seed), []
    for plain in inputs:
        changed = code.result(function, [rng, *code.arguments(plain)])
        if changed is not None and not isinstance(changed, dict):
            wanted = "a dict of the arguments that it changes, or None"
            raise Unusable(f"`{name}` gave a {type(changed).__name__}. It must return {wanted}.")
        for key in changed or ():
            if key not in code.convention.names:
                known = ", ".join(code.convention.names)
                raise Unusable(f"`{name}` gave `{key}`, which is no argument. Use {known}.")
        changes.append(code.plain_args(changed))
    return changes


def shrink_steps(code: ProblemCode, inputs: Inputs) -> list[Any]:
    return [
        list(map(code.plain_args, steps)) if isinstance(steps, list) else steps
        for steps in on_each_input(code, "shrink", inputs)
    ]


def on_each_input(code: ProblemCode, name: str, inputs: Inputs) -> list[Any]:
    function = code.function(name)
    return [code.result(function, code.arguments(each)) for each in inputs]


def check(code: ProblemCode, name: str, args: dict[str, Any], expected: Any, got: Any) -> Any:
    return code.result(code.function(name), [args, expected, got])


def signs_shown(code: ProblemCode, names: Sequence[str], evidence: dict[str, Any]) -> list[str]:
    return [name for name in names if code.result(code.function(name), [evidence]) is True]


def input_of_size(code: ProblemCode, name: str, size: int) -> Any:
    import random

    return code.plain_args(code.function(name)(random.Random(size), size))


def generate(code: ProblemCode, name: str, seed: str) -> list[tuple[str, str]]:
    """Each case's name, and its arguments as JSON."""
    import random

    cases = []
    for case in code.function(name)(random.Random(seed)):
        title, args = case if isinstance(case, tuple) and len(case) == 2 else ("", case)
        if not isinstance(args, dict) or not isinstance(title, str):
            raise Unusable(f"`{name}` must yield dicts of arguments, or (name, dict) pairs.")
        # Written out at once: a generator may go on to change what it has yielded.
        cases.append(
            (title, json.dumps(code.plain_args(args), allow_nan=False, separators=(",", ":")))
        )
        if len(cases) > MAX_GENERATED_CASES:
            raise Unusable(f"`{name}` yields over {MAX_GENERATED_CASES:,} cases.")
        code.keep_alive()
    return cases
