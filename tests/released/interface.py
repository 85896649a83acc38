"""What programs can rely on, as lines of text. A later release may only add lines."""

import inspect
import json
import typing

import click
from msgspec import inspect as shapes

import judge
from judge.cli.group import commands
from tests.support.command import run_judge

RIGHT = """\
def pinned(prices):
    return max(b - a for i, a in enumerate(prices) for b in prices[i:])
"""
LADDER = "examples/ladder.py"


def python_interface():
    records = set()
    for name in judge.__all__:
        value = getattr(judge, name)
        yield f"name judge.{name}"
        if inspect.isfunction(value):
            yield from _function(value)
            _collect_records(_returned_by(value), records)
        elif inspect.isclass(value):
            public_bases = [each for each in value.__mro__[1:] if each.__name__ in judge.__all__]
            yield from (f"class {name} is a {each.__name__}" for each in public_bases)
    for error in judge.Error, judge.InputError, judge.JudgeError:
        yield f"class {error.__name__} has exit status {error.exit_status}"
    yield from (f"verdict {each.name} = {each.value}, {each.label}" for each in judge.Verdict)
    for record in records:
        attributes = (name for name in dir(record) if not name.startswith("_"))
        yield from (f"attribute {record.__name__}.{name}" for name in attributes)


def command_line(command=commands, path="judge"):
    required = [each.opts[0] for each in command.params if each.required]
    yield f"command {path} requires {required}"
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    yield from (f"command {path} argument {at} is {each.name}" for at, each in enumerate(arguments))
    for option in command.params:
        for flag in option.opts if isinstance(option, click.Option) else ():
            takes = "nothing" if option.is_flag else "values" if option.multiple else "a value"
            yield f"command {path} {flag} takes {takes}"
            if isinstance(option.default, str | int | float) and not option.is_flag:
                yield f"command {path} {flag} is {option.default} by default"
            choices = getattr(option.type, "choices", ())
            yield from (f"command {path} {flag} accepts {each}" for each in choices)
    for name, inner in getattr(command, "commands", {}).items():
        yield from command_line(inner, f"{path} {name}")


def json_output(folder, repository):
    """Uses every command in an empty folder, as a script would."""
    (folder / "right.py").write_text(RIGHT)
    (folder / "raises.py").write_text("def pinned(prices):\n    return 1 // 0\n")
    (folder / "again.py").write_text((repository / LADDER).read_text() + "tries = 2\n")
    (folder / "class").mkdir()
    for student, source in ("a", RIGHT), ("b", "def pinned(prices):\n    return 1 // 0\n"):
        (folder / "class" / f"{student}.py").write_text(source)
    own = ("-p", "pinned", "--set", "set")
    uses = {
        "new": ("new", "pinned", "--set", "set"),
        "list": ("list",),
        "show": ("show", "chain-transform"),
        "start": ("start", "chain-transform"),
        "run": ("run", "right.py", *own),
        "run that raises": ("run", "raises.py", *own),
        "submit": ("submit", repository / LADDER, "--growth"),
        "submit of the same mistake": ("submit", "again.py"),
        "stress": ("stress", "right.py", *own, "--seconds", 0.01),
        "explain": ("explain", repository / LADDER),
        "hint": ("hint", "chain-transform"),
        "solution": ("solution", "chain-transform", "--yes"),
        "progress": ("progress",),
        "past attempt": ("progress", "--attempt", 1),
        "verify": ("verify", "set"),
        "grade": ("grade", "class", "--out", "graded", *own),
        "export": ("export", "gradescope", *own),
        "doctor": ("doctor",),
    }
    for name, arguments in uses.items():
        done = run_judge(*arguments, "--json", cwd=folder)
        yield f"use {name} exits with {done.returncode}"
        yield from (f"use {name} prints {each}" for each in _keys(json.loads(done.stdout), "$"))
    yield f"use of a missing file exits with {run_judge('run', folder / 'none.py').returncode}"
    yield f"grades.csv starts with {(folder / 'graded/grades.csv').read_text().splitlines()[0]}"


def _function(function):
    parameters = inspect.signature(function).parameters.values()
    name = function.__name__
    required = [each.name for each in parameters if each.default is each.empty]
    yield f"function {name} requires {required}"
    for position, each in enumerate(parameters):
        place = "by keyword" if each.kind is each.KEYWORD_ONLY else f"at {position}"
        default = "" if each.default is each.empty else f", by default {each.default!r}"
        yield f"function {name} takes {each.name} {place}{default}"


def _returned_by(function):
    """Some modules name their result only for the type checker."""
    written = function.__annotations__["return"]
    if written == "Checkup":
        return shapes.type_info(type(function()))
    if isinstance(written, str):
        written = eval(written, {"Report": judge.Report, **vars(typing)})
    return shapes.type_info(written)


def _collect_records(shape, records):
    if isinstance(shape, shapes.StructType):
        records.add(shape.cls)
    inner = [field.type for field in getattr(shape, "fields", ())]
    inner += [*getattr(shape, "types", ()), getattr(shape, "item_type", None)]
    for each in filter(None, inner):
        _collect_records(each, records)


def _keys(value, path):
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _keys(item, f"{path}.{key}")
    elif isinstance(value, list) and value:
        for item in value:
            yield from _keys(item, f"{path}[]")
    elif value not in (None, []):
        yield f"{path}: {'number' if type(value) in (int, float) else type(value).__name__}"
    yield path
