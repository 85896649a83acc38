import pytest

import judge
from tests.classroom.classes import write_folder
from tests.classroom.toy import write_toy
from tests.support.browser import chromium, open_page

__all__ = ["chromium", "open_page"]


@pytest.fixture(scope="session")
def toy(tmp_path_factory):
    return write_toy(tmp_path_factory.mktemp("class-toy"))


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def grade(tmp_path, out, toy):
    """Adds these sources, by student, to the test's class, and grades it into `out`."""

    def run(sources, **options):
        defaults = {"problem_set": toy, "problems": () if "assignment" in options else "total"}
        return judge.grade(write_folder(tmp_path / "class", sources), out, **defaults | options)

    return run


@pytest.fixture
def assignment_with(tmp_path):
    def write(feedback):
        path = tmp_path / "assignment.yaml"
        path.write_text(f"format: 1\nproblems: [{{id: total}}]\nfeedback: {feedback}\n")
        return path

    return write
