import pytest

from tests.explain.recordings import Recorder
from tests.support.browser import chromium, firefox, open_page, open_tab
from tests.support.engines import started_engine

__all__ = ["chromium", "firefox", "open_page", "open_tab"]


@pytest.fixture(scope="module")
def recorded(toy_set):
    with started_engine() as engine:
        yield Recorder(engine, toy_set)
