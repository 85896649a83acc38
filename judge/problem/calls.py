"""What the judge asks of a problem's code. `ProblemProcess.call` runs these in its process."""

import json
from collections.abc import Sequence
from typing import Any

from judge.problem.code import ProblemCode, Unusable

MAX_GENERATED_CASES = 100_000
# The arguments of each case, in the signature's order.
Inputs = Sequence[Sequence[Any]]


def function_names(code: ProblemCode) -> list[str]:
    return [name for name, value in vars(code.module).items() if callable(value)]


def solve(code: ProblemCode, names: Sequence[str], inputs: Inputs) -> list[Any]:
    owner: Any = getattr(code.module, "Solution", None)
    if method := next((name for name in names if hasattr(owner, name)), None):
        return [code.result(getattr(owner(), method), code.arguments(each)) for each in inputs]
    function = next((name for name in names if hasattr(code.module, name)), names[0])
    return on_each_input(code, function, inputs)


def on_each_input(code: ProblemCode, name: str, inputs: Inputs) -> list[Any]:
    function = code.function(name)
    return [code.result(function, code.arguments(each)) for each in inputs]


def check(code: ProblemCode, name: str, args: dict[str, Any], expected: Any, got: Any) -> Any:
    return code.result(code.function(name), [args, expected, got])


def signs_shown(code: ProblemCode, names: Sequence[str], evidence: dict[str, Any]) -> list[str]:
    return [name for name in names if code.result(code.function(name), [evidence]) is True]


def input_of_size(code: ProblemCode, name: str, size: int) -> Any:
    import random

    return code.function(name)(random.Random(size), size)


def generate(code: ProblemCode, name: str, seed: str) -> list[tuple[str, str]]:
    """Each case's name, and its arguments as JSON."""
    import random

    cases = []
    for case in code.function(name)(random.Random(seed)):
        title, args = case if isinstance(case, tuple) and len(case) == 2 else ("", case)
        if not isinstance(args, dict) or not isinstance(title, str):
            raise Unusable(f"`{name}` must yield dicts of arguments, or (name, dict) pairs.")
        # Written out at once: a generator may go on to change what it has yielded.
        cases.append((title, json.dumps(args, allow_nan=False, separators=(",", ":"))))
        if len(cases) > MAX_GENERATED_CASES:
            raise Unusable(f"`{name}` yields over {MAX_GENERATED_CASES:,} cases.")
        code.keep_alive()
    return cases
