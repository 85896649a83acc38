import pytest

import judge
from tests.kit.toy import write_toy
from tests.support.browser import chromium
from tests.support.workspace import browse, start_server

__all__ = ["browse", "chromium", "start_server"]


@pytest.fixture(scope="session")
def assignment(tmp_path_factory):
    return write_toy(tmp_path_factory.mktemp("course"))


@pytest.fixture(scope="session")
def kit(assignment):
    """No test changes it."""
    judge.export_kit(assignment.parent / "kit", assignment=assignment)
    return assignment.parent / "kit"
