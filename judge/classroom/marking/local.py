"""Judging on this machine's cores."""

from collections.abc import Generator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed

from judge.classroom.marking.grader import Grader, GradingOptions
from judge.classroom.records import Judged
from judge.engine import Engine
from judge.problem.problem_set import Problem
from judge.submission.reading import Submission

# The engine runs one child on each core. The others are being checked, or asleep.
STUDENTS_PER_CORE = 2
# key: (problem, submission, its result if that lacks only a repair)
Jobs = Mapping[str, tuple[str, Submission, Judged | None]]
Finished = Generator[tuple[str, Judged], None, None]


def judge_locally(
    engine: Engine, jobs: Jobs, problems: Sequence[Problem], options: GradingOptions
) -> Finished:
    with Grader(engine, problems, options) as grader:
        pool = ThreadPoolExecutor(STUDENTS_PER_CORE * engine.sandbox.cores)
        try:
            keys = {pool.submit(grader.judge, *job): key for key, job in jobs.items()}
            for future in as_completed(keys):
                yield keys.pop(future), future.result()
        finally:
            # Running work ends with the engine.
            pool.shutdown(wait=False, cancel_futures=True)
