"""The file that a learner starts from."""

import re
import textwrap
from pathlib import Path

from judge.errors import InputError
from judge.problem.convention_words import answer_in_words
from judge.problem.matching import HEADER
from judge.problem.spec import Spec
from judge.problem.stubs import node_class_source, node_classes, stub
from judge.storage.files import create_new

PROGRAM = """\
def main() -> None:
    raise NotImplementedError


if __name__ == "__main__":
    main()"""


def write_starter(spec: Spec, file: Path | None, as_class: bool = False) -> Path:
    if as_class and spec.signature.kind == "program":
        raise InputError(f"{spec.id} asks for a program, which has no class. Leave out --class.")
    path = file or Path(starter_name(spec.id))
    create_new(path, starter_source(spec, as_class))
    return path


def starter_name(problem: str) -> str:
    return f"{problem.replace('-', '_')}.py"


def starter_source(spec: Spec, as_class: bool = False) -> str:
    signature = spec.signature
    summary = re.split(r"\n\s*\n", spec.statement.strip())[0].replace("**", "")
    remarks = answer_in_words(signature)
    comment = [
        *textwrap.wrap(spec.title, 96),
        "",
        *textwrap.wrap(summary, 96),
        "",
        *(line for each in remarks for line in (*textwrap.wrap(each, 96), "")),
        f"{HEADER} {spec.id}",
        "Try the examples with `judge run FILE`, and all cases with `judge submit FILE`.",
    ]
    parts = [_commented(comment)]
    if classes := node_classes(signature):
        lines = "\n\n".join(node_class_source(each) for each in classes).split("\n")
        parts[0] += "\n\n" + _commented(["The judge defines this for you:", "", *lines])
    if signature.kind == "program":
        parts.append(PROGRAM)
    else:
        parts.append(stub(signature, "raise NotImplementedError", as_class))
    return "\n\n\n".join(parts) + "\n"


def _commented(lines: list[str]) -> str:
    return "\n".join(f"# {line}".rstrip() for line in lines)
