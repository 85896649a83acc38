"""Records a release: `python -m tests.released.pin`, in a checkout of the released commit.

It writes a folder named for the version, with that release's interface and stored files.
"""

import os
import shutil
import tempfile
import zipfile
from pathlib import Path

import judge
from tests.released import interface
from tests.support.sets import REPOSITORY

SAMPLES = Path(__file__).parent / "samples"
ASSIGNMENT = """\
format: 1
title: Week 1
set: set
problems: [{id: pinned, points: 20}]
due: 2027-03-01 23:59
zone: Europe/Paris
late_penalty: {percent_per_day: 10, at_most_percent: 50, grace_minutes: 15}
extensions: {extended: 3 March 2027 18:00}
overrides: [{student: overridden, problem: pinned, points: 7, reason: oral exam}]
feedback: full
"""
ROSTER = """\
student,name,submitted
right,Right Answer,2027-03-01 12:00
wrong,Wrong Answer,2027-03-01 12:00
late,Late Answer,2027-03-03 09:00
extended,Extended Deadline,2027-03-03 09:00
overridden,Overridden Grade,
absent,No Work,
"""


def main():
    folder = SAMPLES / judge.__version__
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["JUDGE_HOME"] = f"{scratch}/for-the-interface"
        lines = {
            *interface.python_interface(),
            *interface.command_line(),
            *interface.json_output(Path(scratch), REPOSITORY),
        }
        (folder / "interface.txt").write_text("".join(f"{each}\n" for each in sorted(lines)))
        os.environ["JUDGE_HOME"] = scratch
        # Relative paths keep this machine's folders out of the samples.
        os.chdir(folder)
        _write_history()
        shutil.copy(f"{scratch}/history.sqlite3", folder)
        _write_class(Path(scratch))


def _write_history():
    mistakes = REPOSITORY / "reference/knight-moves/mistakes"
    for file in REPOSITORY / interface.LADDER, mistakes / "depth_first.py":
        judge.submit(file)
    judge.submit(REPOSITORY / "reference/chain-transform/solution.py", seed=5)
    judge.hint("knight-moves", 2)
    Path("progress.json").write_text(judge.to_json(judge.progress()) + "\n")


def _write_class(scratch):
    judge.new("pinned", "set")
    model = Path("set/reference/pinned/solution.py").read_text()
    wrong = Path("set/reference/pinned/mistakes/sells_before_buying.py").read_text()
    sources = {
        **dict.fromkeys(("right", "late", "extended"), model),
        "wrong": wrong,
        "overridden": "def pinned(prices):\n    return prices[len(prices)]\n",
    }
    Path("download").mkdir()
    for student, source in sources.items():
        Path(f"download/{student}.py").write_text(source)
    Path("assignment.yaml").write_text(ASSIGNMENT)
    Path("roster.csv").write_text(ROSTER)
    judge.grade("download", "results", assignment="assignment.yaml", roster="roster.csv")
    judge.export_gradescope(scratch / "export.zip", assignment="assignment.yaml")
    zipfile.ZipFile(scratch / "export.zip").extract("autograder.json")


if __name__ == "__main__":
    main()
