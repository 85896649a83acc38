"""A step counter and a line sampler, for growth. The child reports both, so they only advise."""

import ast
import faulthandler
import signal
import sys

# Not an identifier, so a solution can neither call nor replace it.
STEP = "<step>"
SAMPLE_SECONDS = 0.002


def count_steps(tree: ast.Module) -> None:
    """Make every turn of a loop and every call take a step."""
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.For | ast.While | ast.FunctionDef):
            node.body.insert(0, ast.copy_location(ast.Expr(_step(node)), node))
        elif isinstance(node, ast.comprehension):
            # The counter starts at 1, so this filter lets everything through.
            node.ifs.insert(0, _step(node.iter))


def _step(at: ast.AST) -> ast.expr:
    name = ast.copy_location(ast.Name(STEP, ast.Load()), at)
    return ast.copy_location(ast.Call(name, [], []), at)


def start_sampling(reply_fd: int) -> None:
    """A Python signal handler would run only later, at a loop's head. This one sees the line."""
    if sys.platform == "wasi":
        from judge.sandbox.inside.guest import sampling

        sampling.start_sampling(reply_fd, SAMPLE_SECONDS)
    elif sys.platform != "win32":
        faulthandler.register(signal.SIGPROF, reply_fd)
        signal.setitimer(signal.ITIMER_PROF, SAMPLE_SECONDS, SAMPLE_SECONDS)
