"""A solution's run on one input, and the problem's correct search on the same."""

from typing import Any, NamedTuple

from judge.engine import Engine
from judge.grading.results import Call, Repair
from judge.player import trace_picture
from judge.practice.attempt import Attempt
from judge.practice.history import History
from judge.practice.interview.state import running_interview
from judge.problem.model import Args
from judge.problem.process import ProblemProcess
from judge.recording.recorder import record
from judge.recording.records import Recording


class Playback(NamedTuple):
    # None if none of the solution ran.
    recording: Recording | None
    search: dict[str, Any] | None


def playback(
    engine: Engine, attempt: Attempt, call: Call, repair: Repair | None, with_search: bool
) -> Playback:
    # The page may have been opened before the interview began.
    with_search = with_search and running_interview(History(attempt.problem.root)) is None
    with engine.context(attempt.problem) as context:
        recording = record(context, attempt.submission, call.args, repair=repair, judged=call)
        search = correct_search(context.process, call.args) if with_search else None
    return Playback(recording if recording and recording.run.steps else None, search)


def correct_search(process: ProblemProcess, args: Args) -> dict[str, Any] | None:
    """None if the problem has no picture."""
    if not process.defines("picture", "picture"):
        return None
    arguments = [args[name] for name in process.problem.spec.signature.names]
    return process.call("picture", trace_picture, arguments)
