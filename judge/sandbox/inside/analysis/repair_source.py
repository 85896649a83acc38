"""Blanks the scratch work around an answer, so that no trial runs it and no edit touches it."""

import marshal
from typing import Any

from judge.calling.convention import Convention
from judge.sandbox.inside import protocol
from judge.sandbox.inside.child import Child
from judge.sandbox.inside.parsing import MAIN_GUARD, parse


def perform(child: Child, call: tuple[Any, ...], source: str, passed_over: tuple[int, ...]) -> None:
    """Every character keeps its offset."""
    job = protocol.CallJob(*call)
    is_program = Convention(*job.convention).kind == "program"
    statements = map(protocol.Statement._make, marshal.loads(job.code)[0][protocol.MAIN])
    wanted = {
        each.line
        for each in statements
        if each.needed or each.alters or each.kind == "import" or is_program
        if each.number not in job.left_out and each.line not in passed_over
    }
    lines, kept = source.split("\n"), set[int]()
    for node in parse(source)[0]:
        if node.lineno in wanted and (is_program or not MAIN_GUARD.match(lines[node.lineno - 1])):
            first = min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))
            kept.update(range(first, (node.end_lineno or first) + 1))
    child.tell(
        "\n".join(each if at in kept else " " * len(each) for at, each in enumerate(lines, 1))
    )
