"""Runs edited copies of a solution, many to a child. It is given no expected answer."""

import ast
import contextlib
import json
import random
import signal
import sys
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any, NoReturn

from judge.calling.convention import Convention
from judge.calling.invocation import invocation_of
from judge.calling.standard_io import input_text
from judge.sandbox.inside import describe, protocol
from judge.sandbox.inside.analysis.edits.edit import Splice, applied
from judge.sandbox.inside.analysis.edits.kinds import SeenKinds
from judge.sandbox.inside.child import PUBLIC_RANDOM_SEED, Child
from judge.sandbox.inside.entry import EntryFinder
from judge.sandbox.inside.language.bans import Bans
from judge.sandbox.inside.language.rewriting import BanRewriter
from judge.sandbox.inside.names import names_bound_anywhere
from judge.sandbox.inside.policy import LeanPolicy, has_checked_word
from judge.sandbox.inside.protocol import FAILED, TOO_LONG

MAX_ANSWER_BYTES = 20_000
# For work inside one step, such as squaring a huge number.
BACKSTOP_SECONDS = 0.04
SECONDS_PER_STEP = 4e-6
STEPS_PER_CALL = 3
MAX_INSPECTED_STEPS = 100
Tracer = Callable[[FrameType, str, Any], Any]


class OutOfSteps(BaseException):
    """Not an Exception, so that ordinary error handling lets it through."""


def perform(
    child: Child,
    call: tuple[Any, ...],
    source: str,
    step_limits: tuple[int, ...],
    candidates: tuple[tuple[Splice, ...], ...] | None,
    known_wrong: str = "",
    most_failures: int = 0,
) -> None:
    """Tells each candidate's steps and answers. With no candidates, it profiles the source.

    A candidate is given up if its first answer is the one known to be wrong.
    """
    trials = Trials(child, protocol.CallJob(*call), source)
    if candidates is None:
        trials.profile(step_limits)
    for splices in candidates or ():
        child.tell(trials.answers(splices, step_limits, known_wrong, most_failures))


class Trials:
    def __init__(self, child: Child, job: protocol.CallJob, source: str) -> None:
        self._child, self._job, self._source = child, job, source
        self._convention = Convention(*job.convention)
        self._loader, self._program = child.loader_for(job)
        self._finder = EntryFinder(job.entry_names, self._convention, self._loader.stub_lines)
        self._bans = Bans(child.rules) if child.rules.forbid else None
        self._cases = [each.decode() for each in job.cases]
        self._may_draw = "rand" in source or "choice" in source or "shuffle" in source
        self._has_timer = _install_backstop()
        sys.stdout = sys.stderr = _Discard()

    def profile(self, step_limits: tuple[int, ...]) -> None:
        """For each case: the steps, the answer, the lines run, and the kinds of new variables."""
        self._load(self._source)
        kinds = SeenKinds()
        for number, (case, limit) in enumerate(zip(self._cases, step_limits, strict=True)):
            self._profile_case(
                case, limit, kinds, MAX_INSPECTED_STEPS * (number < 4 or number % 8 == 0)
            )

    def _profile_case(self, case: str, limit: int, kinds: SeenKinds, inspected: int) -> None:
        lines: set[int] = set()
        count, steps_taken = _step_counter(limit)

        def trace(frame: FrameType, event: str, value: Any) -> Any:
            nonlocal inspected
            if not count(frame, event, value):
                return None
            # Variables are slow to look at, and a line that has run before shows little new.
            if inspected > 0 and (event == "return" or frame.f_lineno not in lines):
                inspected -= 1
                kinds.look_at(frame, event, value)
            lines.add(frame.f_lineno or 0)
            return trace

        answer = self._answer(case, trace, 10 * limit)
        self._child.tell([steps_taken(), answer, sorted(lines), kinds.take_new()])

    def answers(
        self,
        splices: tuple[Splice, ...],
        step_limits: tuple[int, ...],
        known_wrong: str,
        most_failures: int,
    ) -> tuple[int, list[str]]:
        try:
            self._load(applied(self._source, splices))
        except Exception:
            return 0, []
        steps, failures, answers = 0, 0, list[str]()
        for case, limit in zip(self._cases, step_limits, strict=True):
            trace, steps_taken = _step_counter(limit)
            answers.append(answer := self._answer(case, trace, limit))
            steps += steps_taken()
            failures += answer in (FAILED, TOO_LONG)
            if failures > most_failures or answers == [known_wrong]:
                break
        return steps, answers

    def _load(self, source: str) -> None:
        self._loader.replace_main(_compiled(source, self._job.policy, self._bans))

    def _answer(self, case: str, trace: Tracer, step_limit: int) -> str:
        if self._may_draw:
            random.seed(PUBLIC_RANDOM_SEED)
        try:
            try:
                self._set_timer(BACKSTOP_SECONDS + SECONDS_PER_STEP * step_limit)
                encoded = describe.encode_value(self._call(json.loads(case), trace))
            finally:
                sys.settrace(None)
                self._set_timer(0)
        except OutOfSteps:
            return TOO_LONG
        except BaseException:
            return FAILED
        return encoded.decode() if len(encoded) <= MAX_ANSWER_BYTES else FAILED

    def _call(self, arguments: list[Any], trace: Tracer) -> object:
        convention = self._convention
        sys.settrace(trace)
        if self._program:
            return self._program.output(self._loader.load, input_text(convention, arguments))
        namespace = self._loader.load()
        if sys.gettrace() is None:
            # The loader passes over a statement that raises, and tracing ends with the error.
            raise OutOfSteps
        sys.settrace(None)
        entry = self._finder.entry(namespace)
        invocation = (
            None if convention.is_plain else invocation_of(convention, arguments, namespace)
        )
        sys.settrace(trace)
        result = invocation.run(entry) if invocation else entry(*arguments)
        sys.settrace(None)
        return invocation.answer(result) if invocation else result

    def _set_timer(self, seconds: float) -> None:
        if sys.platform != "win32" and self._has_timer:
            signal.setitimer(signal.ITIMER_VIRTUAL, seconds, seconds)


class _Discard:
    def write(self, text: str) -> int:
        return len(text)

    def flush(self) -> None:
        """There is nothing to flush."""


def _compiled(source: str, policy: bool, bans: Bans | None) -> CodeType:
    # The policy's pass takes several times as long as all the rest of a trial.
    policy = policy and has_checked_word(source)
    if not (policy or bans):
        return compile(source, protocol.SOLUTION_FILE, "exec", dont_inherit=True)
    tree = ast.parse(source)
    nodes = list(ast.walk(tree))
    own_names = names_bound_anywhere(nodes)
    if policy:
        LeanPolicy(own_names | {"open"}).visit(tree)
    if bans:
        BanRewriter(bans, nodes, own_names).visit(tree)
    return compile(tree, protocol.SOLUTION_FILE, "exec", dont_inherit=True)


def _step_counter(limit: int) -> tuple[Tracer, Callable[[], int]]:
    """A trace function that ends the run at the limit, and what it has counted."""
    steps = 0

    def trace(frame: FrameType, event: str, _: Any) -> Any:
        nonlocal steps
        if event == "call":
            if frame.f_code.co_filename != protocol.SOLUTION_FILE:
                return None
            steps += STEPS_PER_CALL
        steps += 1
        if steps > limit:
            raise OutOfSteps
        return trace

    return trace, lambda: steps


def _install_backstop() -> bool:
    """Where there is none, the watchdog ends the child, and the search goes on in another."""

    def stop(*_: object) -> NoReturn:
        raise OutOfSteps

    if sys.platform != "win32" and sys.platform != "wasi":
        # Only the main thread may.
        with contextlib.suppress(ValueError):
            signal.signal(signal.SIGVTALRM, stop)
            return True
    return False
