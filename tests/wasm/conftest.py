import pytest

import judge
from tests.classroom.conftest import grade, out, toy
from tests.support.engines import started_engine

__all__ = ["grade", "out", "toy"]
BUILDERS_SECRET = "builder-canary-91c4"


@pytest.fixture(scope="session")
def guest_folder(shared_cache, judge_home):
    """One for the whole run. Parallel workers ask at once, and one of them builds the guest."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUDGE_BACKEND", "wasm")
        patch.setenv("CANARY", BUILDERS_SECRET)
        checkup = judge.doctor()
    assert checkup.ok, checkup.notes
    return shared_cache / "wasm"


@pytest.fixture(autouse=True)
def on_wasm(guest_folder, monkeypatch):
    monkeypatch.setenv("JUDGE_BACKEND", "wasm")


@pytest.fixture(scope="module")
def engine(guest_folder):
    with started_engine(backend="wasm", cores=1) as started:
        yield started


def share_guest(folder, home):
    (home / "cache").mkdir(parents=True, exist_ok=True)
    (home / "cache/wasm").symlink_to(folder)
