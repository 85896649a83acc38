import pytest

from tests.support.engines import started_engine


@pytest.fixture
def engine():
    with started_engine() as started:
        yield started
