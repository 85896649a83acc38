import pytest


@pytest.fixture(autouse=True)
def history_file(tmp_path, monkeypatch, shared_cache):
    """A new learner, who shares the warm cache."""
    home = tmp_path / "learner"
    home.mkdir()
    (home / "cache").symlink_to(shared_cache)
    monkeypatch.setenv("JUDGE_HOME", str(home))
    return home / "history.sqlite3"
