"""Judging on this machine's cores."""

from collections.abc import Generator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed

from judge.classroom.marking.grader import Grader, GradingOptions
from judge.classroom.records import Judged
from judge.problem.problem_set import Problem
from judge.sandbox.sandbox import Sandbox
from judge.storage.cache import Cache
from judge.submission.reading import Submission

# key: (problem, submission)
Jobs = Mapping[str, tuple[str, Submission]]
Finished = Generator[tuple[str, Judged], None, None]


def judge_locally(
    jobs: Jobs, problems: Sequence[Problem], terms: GradingOptions, cores: int
) -> Finished:
    if not jobs:
        return
    with Sandbox(Cache()) as sandbox, Grader(sandbox, problems, terms) as grader:
        pool = ThreadPoolExecutor(cores)
        try:
            keys = {pool.submit(grader.judge, *job): key for key, job in jobs.items()}
            for future in as_completed(keys):
                yield keys.pop(future), future.result()
        finally:
            # Running work ends with the sandbox.
            pool.shutdown(wait=False, cancel_futures=True)
