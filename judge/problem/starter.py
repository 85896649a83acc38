"""The file that a learner starts from."""

import re
import textwrap
from pathlib import Path

from judge.problem.spec import Spec
from judge.problem.statement import signature_line
from judge.storage.files import create_new


def write_starter(spec: Spec, file: Path | None) -> Path:
    path = file or Path(f"{spec.id.replace('-', '_')}.py")
    create_new(path, starter_source(spec))
    return path


def starter_source(spec: Spec) -> str:
    summary = re.split(r"\n\s*\n", spec.statement.strip())[0].replace("**", "")
    comment = [
        *textwrap.wrap(spec.title, 96),
        "",
        *textwrap.wrap(summary, 96),
        "",
        f"The whole statement: judge show {spec.id}",
        "Try the examples with `judge run FILE`, and all cases with `judge submit FILE`.",
    ]
    header = "".join(f"# {line}".rstrip() + "\n" for line in comment)
    return f"{header}\n\n{signature_line(spec.signature)}\n    raise NotImplementedError\n"
