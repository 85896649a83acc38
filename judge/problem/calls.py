"""What the judge asks of a problem's code. `ProblemProcess.call` runs these in its process."""

import json
import sys
from collections.abc import Callable, Sequence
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
    if code.convention.kind == "program":
        return _outputs(code, inputs)
    namespace, answers = vars(code.module), []
    for plain in inputs:
        invocation = invocation_of(code.convention, list(plain), namespace)
        answers.append(invocation.answer(code.result(invocation.run, [_entry(code, names)])))
    return answers


def _entry(code: ProblemCode, names: Sequence[str]) -> Callable[..., Any]:
    namespace = vars(code.module)
    if code.convention.kind != "function":
        return class_in(namespace, code.convention) or code.function(names[0])
    owner: Any = namespace.get(ANSWER_CLASS)
    if method := next((name for name in names if hasattr(owner, name)), None):
        return getattr(owner(), method)  # type: ignore[no-any-return]
    return code.function(next((name for name in names if name in namespace), names[0]))


def _outputs(code: ProblemCode, inputs: Inputs) -> list[str]:
    with open(code.file, "rb") as file:
        program = compile(file.read(), code.file, "exec", dont_inherit=True)
    outputs = []
    for plain in inputs:
        console = Console(input_text(code.convention, plain))
        namespace = {"__name__": "__main__", "exit": sys.exit, "quit": sys.exit}
        with console.attached():
            code.result(exec, [program, namespace | console.builtins(open)])
        outputs.append(console.output())
    return outputs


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
