import pytest

from tests.policy.bench import open_bench


@pytest.fixture(scope="package")
def confined(tmp_path_factory):
    """Every layer that this machine has."""
    with open_bench(tmp_path_factory.mktemp("echo"), "auto") as bench:
        yield bench


@pytest.fixture(scope="package")
def policy_alone(tmp_path_factory):
    """No kernel layer stands behind the policy."""
    with open_bench(tmp_path_factory.mktemp("echo"), "portable") as bench:
        yield bench
