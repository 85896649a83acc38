"""A new file for a problem, beside any that the learner has already."""

import itertools
import os
from pathlib import Path

from judge.problem.starter import starter_name
from judge.storage.files import create_new


def write_fresh_file(folder: Path, problem: str, purpose: str, source: str) -> Path:
    """As `two_sum_redo.py`, then `two_sum_redo_02.py`: a bare 2 may be taken for a sequel."""
    stem = starter_name(problem).removesuffix(".py")
    numbers = itertools.chain([""], (f"_{each:02}" for each in itertools.count(2)))
    paths = (folder / f"{stem}_{purpose}{number}.py" for number in numbers)
    path = next(each for each in paths if not os.path.lexists(each))
    create_new(path, source)
    return path
