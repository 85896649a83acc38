import subprocess

import pytest

import judge
from judge.storage.cache import Cache
from tests.support.command import JUDGE
from tests.support.sets import REPOSITORY, SOLUTION

DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "one byte changed": lambda data: data[:-3] + bytes([data[-3] ^ 1]) + data[-2:],
}


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def cached_files(home):
    return [path for path in (home / "cache").rglob("*") if path.is_file()]


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_cache_is_rebuilt(damage, home, solution, toy_set):
    file = solution(SOLUTION)
    before = judge.submit(file, problem_set=toy_set)
    damaged = {path: damage(path.read_bytes()) for path in cached_files(home)}
    for path, data in damaged.items():
        path.write_bytes(data)
    after = judge.submit(file, problem_set=toy_set)
    assert (after.accepted, len(after.cases)) == (True, len(before.cases))
    assert damaged
    assert all(path.read_bytes() != data for path, data in damaged.items())


def test_a_cache_that_cannot_be_written_only_costs_time(home, solution, toy_set):
    # A file in the folder's place stops root too, which permissions would not.
    home.write_text("not a folder")
    assert judge.submit(solution(SOLUTION), problem_set=toy_set).accepted
    assert "cannot be written" in judge.doctor().notes[0]


def test_a_cache_that_is_not_made_yet_is_no_fault(home, monkeypatch):
    # As in WebAssembly, which caches no calibration and no filter.
    monkeypatch.setattr(Cache, "put", lambda *_: None)
    monkeypatch.setattr("judge.sandbox.sandbox.Sandbox.time_scale", lambda *_: 1.0)
    assert not any("cannot be written" in note for note in judge.doctor().notes)


@pytest.mark.slow
def test_judges_share_a_cold_cache(home, solution, toy_set):
    command = [JUDGE, "submit", solution(SOLUTION), "--set", toy_set]
    judges = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(3)]
    assert [each.wait() for each in judges] == [0, 0, 0]
    assert not [path for path in cached_files(home) if path.suffix == ".tmp"]


@pytest.mark.slow
def test_an_entry_that_cannot_be_decoded_is_a_miss(home, monkeypatch):
    """As after a field is renamed: the entry is whole, but no longer of the form that is wanted."""
    put = Cache.put

    def put_rubbish(self, key, data):
        # These two are kept as they are, so there is nothing to decode.
        put(self, key, data if key.startswith(("seccomp", "fingerprint")) else b'{"renamed": 1}')

    ladder = REPOSITORY / "examples/ladder.py"
    with monkeypatch.context() as patch:
        patch.setattr(Cache, "put", put_rubbish)
        before = judge.submit(ladder)
    after = judge.submit(ladder)
    assert (after.counterexample, after.diagnosis.id) == (before.counterexample, "depth-first")
