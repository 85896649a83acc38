"""Judging one file."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from judge.errors import InputError
from judge.sandbox.sandbox import Sandbox
from judge.storage.cache import Cache

if TYPE_CHECKING:
    from judge.engine import Engine
    from judge.grading.results import Report
    from judge.practice.attempt import Attempt
    from judge.practice.doctor import Checkup

StrPath = str | os.PathLike[str]
Seed = int | Literal["random"]


def run(
    file: StrPath,
    problem: str | None = None,
    *,
    args: Mapping[str, Any] | str | None = None,
    cases: StrPath | None = None,
    input_file: StrPath | None = None,
    problem_set: StrPath | None = None,
    policy: bool = True,
    allow_weak_sandbox: bool = False,
    progress: Callable[[str], None] | None = None,
) -> Report:
    """Try a solution on the examples, or on `args`, or on a file of `cases`.

    The last counterexample and the kept cases run before the examples.
    A program whose cases are raw text may be given an `input_file`, or `-` for standard input.
    """
    with start_engine(policy, allow_weak_sandbox, progress=progress) as engine:
        attempt = attempt_on(engine, file, problem, problem_set, policy, progress)
        own_args = dict(args) if isinstance(args, Mapping) else args
        return attempt.run(own_args, optional_path(cases), optional_path(input_file))


def submit(
    file: StrPath,
    problem: str | None = None,
    *,
    seed: Seed = 0,
    growth: bool = False,
    record: bool = True,
    on_verdict: Callable[[Report], None] | None = None,
    problem_set: StrPath | None = None,
    policy: bool = True,
    allow_weak_sandbox: bool = False,
    progress: Callable[[str], None] | None = None,
) -> Report:
    """Judge a solution on all of a problem's cases, up to the first failure.

    Before growth is measured or a repair is sought, `on_verdict` gets the report so far, once.
    With `record`, the attempt goes into the history.
    """
    with start_engine(policy, allow_weak_sandbox, progress=progress) as engine:
        attempt = attempt_on(engine, file, problem, problem_set, policy, progress)
        report = attempt.submit(chosen_seed(seed), growth, on_verdict)
        return attempt.record(report) if record else report


def stress(
    file: StrPath,
    problem: str | None = None,
    *,
    seconds: float = 10,
    seed: Seed = "random",
    problem_set: StrPath | None = None,
    policy: bool = True,
    allow_weak_sandbox: bool = False,
    progress: Callable[[str], None] | None = None,
) -> Report:
    """Try fresh random cases until one fails or the time is up."""
    if not seconds > 0:
        raise InputError(f"--seconds is {seconds}. Give a number above 0.")
    with start_engine(policy, allow_weak_sandbox, progress=progress) as engine:
        attempt = attempt_on(engine, file, problem, problem_set, policy, progress)
        return attempt.stress(chosen_seed(seed), seconds)


def doctor(*, progress: Callable[[str], None] | None = None) -> Checkup:
    """Which layers of the sandbox work on this machine."""
    with Sandbox(Cache(), progress=progress) as sandbox:
        from judge.practice.doctor import check_up

        return check_up(sandbox, progress)


def optional_path(path: StrPath | None) -> Path | None:
    return None if path is None else Path(path)


def start_engine(
    policy: bool = True,
    allow_weak_sandbox: bool = False,
    cores: int | None = None,
    for_a_class: bool = False,
    progress: Callable[[str], None] | None = None,
) -> Engine:
    """The fork server is started before the heavy imports, so that both load at once."""
    if not isinstance(policy, bool):
        raise InputError(f"policy is {policy!r}. Give True or False.")
    with contextlib.ExitStack() as on_failure:
        confine = (for_a_class or not policy) and not allow_weak_sandbox
        sandbox = Sandbox(Cache(), cores=cores, confine=confine, progress=progress)
        on_failure.enter_context(sandbox)
        if not policy and not allow_weak_sandbox:
            sandbox.require_confinement("--policy off")
        from judge.engine import Engine

        on_failure.pop_all()
    return Engine(sandbox)


def attempt_on(
    engine: Engine,
    file: StrPath,
    problem: str | None,
    problem_set: StrPath | None,
    policy: bool,
    progress: Callable[[str], None] | None,
) -> Attempt:
    from judge.practice.attempt import Attempt

    return Attempt(engine, Path(file), problem, optional_path(problem_set), policy, progress)


def chosen_seed(seed: Seed) -> int:
    if seed == "random":
        return int.from_bytes(os.urandom(4))
    if type(seed) is not int or not 0 <= seed < 2**63:
        raise InputError(f"The seed is {seed!r}. Give a whole number from 0 up, or `random`.")
    return seed
