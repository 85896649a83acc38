import pytest

from tests.shapes.conftest import shapes_set  # noqa: F401
from tests.support.command import run_judge


@pytest.fixture
def debug(solution, tmp_path):
    """Pipes commands to `judge debug`. Gives what came before the first prompt, and after each."""

    def run(source, commands, *options, name="attempt.py"):
        file = solution(source, name)
        typed = "".join(f"{each}\n" for each in commands)
        done = run_judge("debug", file, *options, input=typed, cwd=tmp_path)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout.split("(Pdb) ")

    return run
