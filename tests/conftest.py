import os
from pathlib import Path

import pytest
from hypothesis import settings

from tests.support.sets import write_set

settings.register_profile("quick", derandomize=True, max_examples=150, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    """One for all parallel workers. JUDGE_TEST_CACHE may name one that the same code filled."""
    base = tmp_path_factory.getbasetemp()
    own = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache"
    folder = Path(os.environ.get("JUDGE_TEST_CACHE") or own).absolute()
    folder.mkdir(parents=True, exist_ok=True)
    return folder


@pytest.fixture(scope="session", autouse=True)
def judge_home(tmp_path_factory, shared_cache):
    """Keeps caches and history out of the user's own folders."""
    home = tmp_path_factory.mktemp("home")
    (home / "cache").symlink_to(shared_cache)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUDGE_HOME", str(home))
        for name in "JUDGE_BACKEND", "JUDGE_NO_FORK", "JUDGE_DEBUG", "NO_COLOR", "GITHUB_ACTIONS":
            patch.delenv(name, raising=False)
        yield home


@pytest.fixture(autouse=True)
def empty_history(judge_home):
    """Otherwise one test's counterexample would be rerun in the next."""
    (judge_home / "history.sqlite3").unlink(missing_ok=True)


@pytest.fixture(
    params=["auto", *(pytest.param(n, marks=pytest.mark.slow) for n in ("portable", "no fork"))]
)
def backend(request, monkeypatch):
    """Runs a test on the fork back end, and on the portable one as on macOS and on Windows."""
    if request.param == "no fork":
        monkeypatch.setenv("JUDGE_NO_FORK", "1")
    name = request.param.replace("no fork", "portable")
    monkeypatch.setenv("JUDGE_BACKEND", name)
    return name


@pytest.fixture(scope="session")
def toy_set(tmp_path_factory):
    return write_set(tmp_path_factory.mktemp("toy"))


@pytest.fixture
def solution(tmp_path):
    """Writes source text, or bytes, to a file and gives its path."""

    def write(content, name="attempt.py"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write
