"""The file that a learner starts from."""

import re
import textwrap
from pathlib import Path

from judge.calling.standard_io import input_text
from judge.errors import InputError
from judge.problem.convention_words import answer_in_words
from judge.problem.display.characters import inert
from judge.problem.kit import STARTERS
from judge.problem.matching import HEADER
from judge.problem.problem_set import MAX_SPEC_BYTES, Problem
from judge.problem.spec import Spec
from judge.problem.starter_example import example_statements, short_example
from judge.problem.starter_nodes import NODE_SOURCES
from judge.problem.stubs import node_classes, stub
from judge.storage.encoding import decode_text
from judge.storage.files import create_new, read_limited

PROGRAM = """\
def main() -> None:
    raise NotImplementedError


if __name__ == "__main__":
    main()"""


def write_starter(problem: Problem, file: Path | None, as_class: bool = False) -> Path:
    spec = problem.spec
    if as_class and spec.kit and spec.kit.own_starter:
        raise InputError(f"{spec.id} comes with your instructor's starter. Leave out --class.")
    if as_class and spec.signature.kind == "program":
        raise InputError(f"{spec.id} asks for a program, which has no class. Leave out --class.")
    path = file or Path(solution_name(spec))
    create_new(path, starter_source(spec, as_class) if as_class else starter_of(problem))
    return path


def starter_of(problem: Problem) -> str:
    """The instructor's, where a kit has one."""
    spec = problem.spec
    if not (spec.kit and spec.kit.own_starter):
        return starter_source(spec)
    path = problem.root / STARTERS / starter_name(spec.id)
    try:
        return decode_text(read_limited(path, MAX_SPEC_BYTES, "starter file"))
    except InputError:
        raise InputError(f"{path} cannot be read. Get a fresh copy of the kit.") from None


def solution_name(spec: Spec) -> str:
    """The one that a kit's assignment asks for, or else the usual one."""
    return (spec.kit and spec.kit.file) or starter_name(spec.id)


def starter_name(problem: str) -> str:
    return f"{problem.replace('-', '_')}.py"


def starter_source(spec: Spec, as_class: bool = False) -> str:
    signature = spec.signature
    summary = re.split(r"\n\s*\n", spec.statement.strip())[0].replace("**", "")
    remarks = *answer_in_words(signature), *spec.language_rules.in_words()
    comment = [
        *textwrap.wrap(spec.title, 96),
        "",
        *textwrap.wrap(summary, 96),
        "",
        *(line for each in remarks for line in (*textwrap.wrap(each, 96), "")),
        f"{HEADER} {spec.id}",
        "Try the examples with `judge run FILE`, and all cases with `judge submit FILE`.",
        *["To each of these commands, add --set and the kit's folder."] * bool(spec.kit),
    ]
    if signature.kind == "program":
        return f"{_commented([*comment, *_input_and_output(spec)])}\n\n\n{PROGRAM}\n"
    nodes = [NODE_SOURCES[each.kind] for each in node_classes(signature)]
    parts = [
        _commented(comment),
        _main_block("The judge defines this for you.", [each.definition for each in nodes]),
        stub(signature, "raise NotImplementedError", as_class),
    ]
    if example := short_example(spec):
        statements = "\n".join(example_statements(spec, example, as_class))
        makers = [each.maker for each in nodes if f"{each.maker_name}(" in statements]
        remark = "An example, for plain Python or a debugger."
        parts.append(_main_block(remark, [*makers, statements]))
    return "\n\n\n".join(filter(None, parts)) + "\n"


def _main_block(remark: str, paragraphs: list[str]) -> str:
    """The judge skips such a block, so nothing in it can change a verdict or a fingerprint."""
    if not paragraphs:
        return ""
    body = textwrap.indent("\n\n".join(paragraphs), "    ")
    gap = "\n" * body.lstrip().startswith(("def ", "class "))
    return f'if __name__ == "__main__":  # {remark}\n{gap}{body}'


def _input_and_output(spec: Spec) -> list[str]:
    """Only a comment, since the judge runs all of a program."""
    if not (example := short_example(spec)):
        return []
    signature = spec.signature
    given = input_text(signature.convention, [example.args[name] for name in signature.names])
    lines = []
    for title, text in ("Under plain Python, type", given), ("It should print", example.expected):
        lines += ["", f"{title}:", *(f"    {inert(line)}" for line in text.splitlines())]
    return lines


def _commented(lines: list[str]) -> str:
    return "\n".join(f"# {line}".rstrip() for line in lines)
