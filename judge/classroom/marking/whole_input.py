"""A failing input with nothing cut, in the form that a student can most easily run."""

import json
import re
import sys
from typing import NamedTuple

from judge.calling.standard_io import input_text
from judge.classroom.records import ShownCall
from judge.problem.display.calls import call_as_written, method_call_as_written
from judge.problem.display.characters import inert
from judge.problem.model import Args
from judge.problem.signature import CALLS
from judge.problem.spec import Spec
from judge.problem.types import NODES


class WholeInput(NamedTuple):
    text: str
    how_to_run: str


def whole_input(spec: Spec, args: Args, as_method: bool) -> WholeInput:
    """A student may not have the problem's set, so the judge is the last resort."""
    signature = spec.signature
    if signature.kind == "program":
        text = input_text(signature.convention, [args[name] for name in signature.names])
        if inert(text) == text:
            return WholeInput(text, "Save it as input.txt, and run: python FILE < input.txt")
    elif signature.kind != "round trip" and not signature.holds(*NODES):
        lines = _calls_of_class(spec, args) if signature.kind == "class" else None
        script = "\n".join(lines or _call_of_function(spec, args, as_method))
        # Only its strings can hold what `inert` spells out, and it spells as Python does.
        return WholeInput(f"{inert(script)}\n", "Paste it under a copy of your code, and run that.")
    return WholeInput(
        json.dumps({"args": args}) + "\n",
        f"Save it as case.jsonl, and run: judge run FILE --problem {spec.id} --cases case.jsonl",
    )


def is_cut(shown: ShownCall) -> bool:
    """Whether the report's own display leaves part of the input out."""
    display = shown.display
    if shown.args is None or display is None:
        return True
    rows = [row for each in display.figures if each.role == "input" for row in each.rows]
    texts = [shown.call, *(each.call for each in display.method_calls), *map(str, rows)]
    return len(display.method_calls) < display.call_count or any("…" in each for each in texts)


def is_written_as_method(spec: Spec, source: str) -> bool:
    signature = spec.signature
    has_function = re.search(rf"^def {signature.function}\b", source, re.M)
    return bool(signature.method and not has_function and "class Solution" in source)


def _call_of_function(spec: Spec, args: Args, as_method: bool) -> list[str]:
    signature = spec.signature
    name = f"Solution().{signature.method}" if as_method else signature.name
    given = call_as_written(signature, args, sys.maxsize).removeprefix(signature.name)
    if not (signature.answer and signature.answer.argument):
        return [f"print({name}{given})"]
    position = signature.names.index(signature.answer.argument)
    return [f"given = [{given[1:-1]}]", f"{name}(*given)", f"print(given[{position}])"]


def _calls_of_class(spec: Spec, args: Args) -> list[str]:
    methods = {each.name: each for each in spec.signature.methods}
    lines = [f"made = {call_as_written(spec.signature, args, sys.maxsize)}"]
    for name, *given in args[CALLS]:
        lines.append(f"print(made.{method_call_as_written(methods[name], given, sys.maxsize)})")
    return lines
