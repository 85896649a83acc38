"""Turns source into code, in a child and under limits like any other work."""

import ast
import binascii
import marshal
import sys

from judge.sandbox.inside import protocol
from judge.sandbox.inside.fingerprint import fingerprint_of
from judge.sandbox.inside.late_imports import is_loadable
from judge.sandbox.inside.meters import count_steps
from judge.sandbox.inside.policy import LeanPolicy, Violation

MAIN_GUARDS = ("__name__ == '__main__'", "'__main__' == __name__")
TOO_DEEP = "The code is nested too deeply. Split its longest expression into steps."


def compile_to_reply(job: protocol.Compile) -> dict[str, object]:
    try:
        tree = ast.parse(job.source, protocol.SOLUTION_FILE)
        _drop_main_blocks(tree)
        fingerprint = fingerprint_of(tree) if job.fingerprint else None
        if job.policy:
            LeanPolicy(tree).visit(tree)
        if job.count_steps:
            count_steps(tree)
        code = compile(tree, protocol.SOLUTION_FILE, "exec", dont_inherit=True)
    except Violation as violation:
        return {"kind": "refused", "message": violation.message, "line": violation.line}
    except SyntaxError as error:
        return {"kind": "unparsable", "message": error.msg, "line": error.lineno or 0}
    except (RecursionError, MemoryError):
        return {"kind": "unparsable", "message": TOO_DEEP, "line": 0}
    except ValueError as error:
        return {"kind": "unparsable", "message": str(error), "line": 0}
    return {
        "kind": "compiled",
        "code": binascii.b2a_base64(marshal.dumps(code), newline=False).decode(),
        "modules": _imported_modules(tree),
        "fingerprint": fingerprint,
    }


def _drop_main_blocks(tree: ast.Module) -> None:
    """Code under `if __name__ == "__main__"` never runs here, so it may use anything."""
    for node in tree.body:
        if isinstance(node, ast.If) and ast.unparse(node.test) in MAIN_GUARDS:
            node.body = [ast.copy_location(ast.Pass(), node)]


def _imported_modules(tree: ast.Module) -> list[str]:
    names: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module)
    return sorted(name for name in names if is_loadable(name) and name not in sys.modules)
