"""Which states of a file `--watch` judges, with the watcher's wake-ups in a fixed order."""

import pytest
import watchfiles

from judge.cli.watching import watch

EVENT = {(watchfiles.Change.modified, "total.py")}
RECHECK = set()


@pytest.mark.parametrize(
    ("wakeups", "expected"),
    [
        ([("", EVENT), ("saved", EVENT)], ["saved"]),
        ([("", RECHECK), ("saved", EVENT)], ["saved"]),
        ([("", RECHECK), (None, EVENT), ("saved", EVENT), (None, RECHECK)], ["saved"]),
        ([("saved", RECHECK)], ["saved"]),
        ([("", EVENT), (None, RECHECK), (None, RECHECK)], [""]),
        ([("", RECHECK), (None, RECHECK)], [""]),
    ],
    ids=[
        "emptied, then written",
        "a recheck falls within a save",
        "a recheck falls before the save's first event",
        "a save with no event",
        "left empty",
        "left empty with no event",
    ],
)
def test_one_save_is_judged_once_and_whole(wakeups, expected, tmp_path, monkeypatch):
    file = tmp_path / "total.py"
    file.write_text("at the start")

    def wake(*folders, **options):
        for text, changes in wakeups:
            if text is not None:
                file.write_text(text)
            yield changes
        raise KeyboardInterrupt

    monkeypatch.setattr(watchfiles, "watch", wake)
    judged = []
    with pytest.raises(KeyboardInterrupt):
        watch([file], lambda: judged.append(file.read_text()))
    assert judged == ["at the start", *expected]
