"""Turns source into code, in a child and under limits like any other work."""

import __future__

import ast
import binascii
import marshal
import sys
from collections.abc import Callable, Iterator
from types import CodeType
from typing import Literal, NamedTuple

from judge.calling.invocation import ANSWER_CLASS
from judge.sandbox.inside import flat_recursion, protocol, rules
from judge.sandbox.inside.dependencies import (
    Names,
    defines_answer,
    names_in,
    names_in_text,
    roles_of,
    touches_a_global,
)
from judge.sandbox.inside.fingerprint import fingerprint_of
from judge.sandbox.inside.imports import PlainImports
from judge.sandbox.inside.late_imports import is_loadable
from judge.sandbox.inside.meters import count_steps
from judge.sandbox.inside.names import names_bound_anywhere
from judge.sandbox.inside.parsing import Unparsed, parse, stands_alone
from judge.sandbox.inside.policy import LeanPolicy

TOO_DEEP = "The code is nested too deeply. Split its longest expression into steps."
MAX_LISTED_REFUSALS = 20
Rewrite = Callable[[ast.Module], object]


class _File(NamedTuple):
    module: str
    # It is added to each line's number, so that one number says which file a line is in.
    offset: int
    source: str
    tree: ast.Module
    unparsed: list[Unparsed]
    # Those that its main blocks would have bound.
    main_block_names: set[str]


class _Statement(NamedTuple):
    line: int
    # Or its syntax error's message and line.
    code: CodeType | tuple[str, int]
    names: Names
    is_stub: bool = False
    follows_block: bool = False


def compile_to_reply(
    job: protocol.CompileJob, given: protocol.Rules, rewrite: Rewrite | None = None
) -> dict[str, object]:
    """`rewrite` may change each top-level statement in place, once the policy has checked it."""
    try:
        return _compiled(job, given, count_steps if job.count_steps else rewrite)
    except SyntaxError as error:
        return {"kind": "unparsable", "message": error.msg, "line": error.lineno or 0}
    except (RecursionError, MemoryError):
        return {"kind": "unparsable", "message": TOO_DEEP, "line": 0}
    except ValueError as error:
        return {"kind": "unparsable", "message": str(error), "line": 0}


def _compiled(
    job: protocol.CompileJob, given: protocol.Rules, rewrite: Rewrite | None
) -> dict[str, object]:
    files = [_parsed(*each) for each in job.own_modules]
    files.append(_parsed(protocol.MAIN, "", 0, job.source, job.is_program))
    whole = ast.Module([statement for file in files for statement in file.tree.body], [])
    nodes = list(ast.walk(whole))
    reply: dict[str, object] = {
        "kind": "compiled",
        "fingerprint": fingerprint_of(whole) if job.fingerprint else None,
        "features": _features(whole, job) if job.fingerprint else "",
        "modules": _modules_to_load(nodes, job, given),
        "main_block_names": sorted({name for file in files for name in file.main_block_names}),
    }
    has_shared_value = any(map(_has_shared_value, nodes))
    stub_lines = {node.lineno for node in nodes if _is_stub(node) and isinstance(node, ast.stmt)}
    own_names = names_bound_anywhere(nodes)
    passes: list[Rewrite] = []
    banned: list[tuple[str, int]] = []
    if given.forbid:
        from judge.sandbox.inside.language.bans import Bans
        from judge.sandbox.inside.language.rewriting import BanRewriter

        rewriter = BanRewriter(Bans(given), nodes, own_names, {file.module for file in files})
        passes.append(rewriter.visit)
        banned += rewriter.refusals()
        reply["banned_imports"] = list(rewriter.banned_imports())[:MAX_LISTED_REFUSALS]
    if flat_recursion.IS_NEEDED:
        flat_recursion.flatten_recursion(nodes, own_names)
    # A program may open its standard streams, so there `open` is guarded as it runs.
    policy = (
        LeanPolicy(own_names | {"open"} if job.is_program else own_names) if job.policy else None
    )
    passes = [*([policy.visit] if policy else ()), *passes, *([rewrite] if rewrite else ())]
    statements = [
        (file.module, each)
        for file in files
        for each in sorted(_statements(file, job, passes), key=lambda each: each.line)
    ]
    modules: dict[str, list[tuple[object, ...]]] = {file.module: [] for file in files}
    for (module, _), each in zip(statements, _with_roles(statements, job.entry_names), strict=True):
        modules[module].append(tuple(each))
    code = binascii.b2a_base64(marshal.dumps((modules, stub_lines)), newline=False).decode()
    refusals = [*(policy.refusals if policy else ()), *banned][:MAX_LISTED_REFUSALS]
    may_keep_state = has_shared_value or touches_a_global([each.names for _, each in statements])
    may_keep_state &= not job.is_program
    return {**reply, "code": code, "refusals": refusals, "may_keep_state": may_keep_state}


def _features(whole: ast.Module, job: protocol.CompileJob) -> str:
    # Only a class's grading needs it, so `LateImports` has loaded it.
    from judge.sandbox.inside.analysis.similarity import features_of

    packed = features_of(whole, job.entry_names, job.is_program)
    return binascii.b2a_base64(packed, newline=False).decode()


def _with_roles(
    statements: list[tuple[str, _Statement]], entry_names: tuple[str, ...]
) -> Iterator[protocol.Statement]:
    roles = roles_of([each.names for _, each in statements], entry_names)
    answers = [
        each
        for module, each in statements
        if module == protocol.MAIN and not each.is_stub and defines_answer(each.names, entry_names)
    ]
    for number, ((_, each), role) in enumerate(zip(statements, roles, strict=True)):
        names = each.names
        kind: Literal["answer", "definition", "import", "other"] = "other"
        if answers and each is answers[-1]:
            kind = "answer"
        elif names.kind == "import":
            kind = "import"
        # Another problem's `Solution` that fails leaves this one's in place.
        elif names.kind in ("function", "class") and ANSWER_CLASS not in names.binds:
            kind = "definition"
        elif each.follows_block and names.binds and names.reads.isdisjoint(entry_names):
            role = role._replace(alters=names.kind == "other")
        binds = tuple(sorted(names.binds))
        yield protocol.Statement(number, each.line, each.code, binds, kind, *role)


def _parsed(module: str, package: str, offset: int, source: str, is_program: bool = False) -> _File:
    try:
        body, unparsed = parse(source)
    except SyntaxError as error:
        if module == protocol.MAIN:
            raise
        body, unparsed = [], [Unparsed(error.lineno or 1, source, error.msg, error.lineno or 1)]
    tree = ast.Module(body, [])
    main_block_names = set() if is_program else _drop_main_blocks(tree)
    PlainImports(package).visit(tree)
    if offset:
        ast.increment_lineno(tree, offset)
    return _File(module, offset, source, tree, unparsed, main_block_names)


def _statements(
    file: _File, job: protocol.CompileJob, passes: list[Rewrite]
) -> Iterator[_Statement]:
    """Each is compiled apart, so that the loader can pass over one that fails."""
    for each in file.unparsed:
        names = names_in_text(each.text, whole_file=each.text == file.source)
        error = each.message, each.line + file.offset
        line = each.first_line + file.offset
        yield _Statement(line, error, names, follows_block=each.follows_block)
    flags = 0
    for statement in file.tree.body:
        names = names_in(statement, lambda name: bool(job.own_modules) or name in job.entry_names)
        tree, is_stub = ast.Module([statement], []), _is_stub(statement)
        for rewrite in passes:
            rewrite(tree)
        try:
            code = compile(tree, protocol.SOLUTION_FILE, "exec", flags, dont_inherit=True)
        except SyntaxError as error:
            first, last = statement.lineno - file.offset, (statement.end_lineno or 0) - file.offset
            text = "\n".join(file.source.split("\n")[first - 1 : last])
            if file.module == protocol.MAIN and not stands_alone(text, error):
                # The first error may be the cause of this one.
                for earlier in file.unparsed[:1]:
                    error.msg, error.lineno = earlier.message, earlier.line
                raise
            yield _Statement(statement.lineno, (error.msg, error.lineno or statement.lineno), names)
        else:
            flags |= code.co_flags & __future__.annotations.compiler_flag
            yield _Statement(statement.lineno, code, names, is_stub)


def _drop_main_blocks(tree: ast.Module) -> set[str]:
    """Code under `if __name__ == "__main__"` never runs here, so it does not even cost a note."""
    names: set[str] = set()
    for node in tree.body:
        match node:
            case ast.If(test=ast.Compare(left=left, ops=[ast.Eq()], comparators=[right])):
                if _is_main_guard(left, right) or _is_main_guard(right, left):
                    names |= names_in(node, lambda _: False).binds
                    node.body = [ast.copy_location(ast.Pass(), node)]
    return names


def _is_main_guard(name: ast.expr, value: ast.expr) -> bool:
    return (getattr(name, "id", ""), getattr(value, "value", "")) == ("__name__", "__main__")


def _modules_to_load(
    nodes: list[ast.AST], job: protocol.CompileJob, given: protocol.Rules
) -> list[str]:
    names = {node.names[0].name for node in nodes if isinstance(node, ast.Import)}
    names |= {node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)}
    own = {each[0] for each in job.own_modules}
    # Even if this supervisor has it, since another may run the cases.
    packages = {name for name in names - own if given.admits(name)}
    if job.policy:
        names &= rules.ALLOWED_MODULES
    standard = {name for name in names if not given.admits(name) and name not in sys.modules}
    return sorted(name for name in packages | standard if is_loadable(name, given))


def _is_stub(node: ast.AST) -> bool:
    """A function as a starter file leaves it."""
    if not isinstance(node, ast.FunctionDef):
        return False
    match node.body[ast.get_docstring(node, clean=False) is not None :]:
        case [] | [ast.Pass() | ast.Raise() | ast.Expr(value=ast.Constant())]:
            return True
    return False


def _has_shared_value(node: ast.AST) -> bool:
    """One that can change and outlasts a call: on a class, or as a default argument."""
    if isinstance(node, ast.ClassDef):
        values = [each.value for each in node.body if isinstance(each, ast.Assign | ast.AnnAssign)]
    elif isinstance(node, ast.arguments):
        values = [*node.defaults, *node.kw_defaults]
    else:
        return False
    return not all(isinstance(each, ast.Constant | None) for each in values)
