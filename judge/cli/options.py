"""Options that several commands share."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

ANY_PATH = click.Path(path_type=Path, readable=False)


def complete_problem(context: click.Context, _: click.Parameter, typed: str) -> list[str]:
    from judge.errors import InputError
    from judge.problem.problem_set import ProblemSet
    from judge.storage.cache import Cache

    try:
        specs = ProblemSet(context.params.get("problem_set"), Cache()).spec_paths
    except InputError:
        return []
    return [path.stem for path in specs if path.stem.startswith(typed)]


def _mention_a_kit(context: click.Context, _: click.Parameter, given: Path | None) -> Path | None:
    """The bundled set may have the same problems, but without the assignment's rules."""
    # The name is spelt out, since to import it would slow every command.
    if given is None and not context.resilient_parsing and os.path.isfile("kit.json"):
        from judge.cli.console import remark

        remark("This folder is a kit. For its problems and the assignment's rules, add `--set .`")
    return given


json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
set_option = click.option(
    "--set",
    "problem_set",
    type=ANY_PATH,
    metavar="DIR",
    callback=_mention_a_kit,
    help="A problem set to use in place of the bundled one.",
)
list_option = click.option(
    "--list", "in_list", metavar="NAME", help="Only the problems of this list, such as core or bfs."
)
problem_argument = click.argument("problem", metavar="ID", shell_complete=complete_problem)
weak_sandbox_option = click.option(
    "--allow-weak-sandbox", is_flag=True, help="Go ahead without the kernel layer or WebAssembly."
)
policy_option = click.option(
    "--policy",
    type=click.Choice(["on", "off"]),
    default="on",
    callback=lambda _context, _option, value: value == "on",
    help="With off, any Python is allowed, and the kernel or WebAssembly alone confines it.",
)
problem_option = click.option(
    *("--problem", "-p"),
    metavar="ID",
    shell_complete=complete_problem,
    help="By default, found from the file or its function.",
)


def sandbox_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """All but `--json` are named as the API names them."""
    return set_option(json_option(policy_option(weak_sandbox_option(command))))


def solution_options(command: Callable[..., Any]) -> Callable[..., Any]:
    return problem_option(sandbox_options(command))


def seed_option(default: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    return click.option(
        "--seed",
        metavar="N|random",
        default=default,
        show_default=True,
        callback=lambda _context, _option, value: int(value) if value.isdecimal() else value,
        help="The seed of the generated cases.",
    )
