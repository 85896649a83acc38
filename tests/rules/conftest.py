import pytest

from tests.rules.ruled import Ruled
from tests.support.engines import started_engine


@pytest.fixture(scope="package")
def ruled(tmp_path_factory):
    with started_engine() as engine:
        yield Ruled(engine, tmp_path_factory.mktemp("rules"))
