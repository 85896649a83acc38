import pytest


@pytest.fixture(autouse=True)
def history_file(tmp_path, monkeypatch, judge_home):
    """A new learner, who shares the warm cache."""
    home = tmp_path / "learner"
    home.mkdir()
    (judge_home / "cache").mkdir(exist_ok=True)
    (home / "cache").symlink_to(judge_home / "cache")
    monkeypatch.setenv("JUDGE_HOME", str(home))
    return home / "history.sqlite3"
