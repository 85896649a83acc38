"""A problem that passed is not verified again until it changes, and a set can be sharded."""

import pytest

import judge
from tests.authoring.sound_set import MODEL, write_files


def were_recalled(result):
    return {check.unchanged for check in result.checks if check.problem}


@pytest.mark.slow
def test_only_a_pass_at_the_same_level_and_seed_is_recalled(tmp_path):
    write_files(tmp_path)
    first, second = (judge.verify(tmp_path, strict=True) for _ in range(2))
    assert (were_recalled(first), were_recalled(second), second.ok) == ({False}, {True}, True)
    assert second.advice == first.advice != []
    assert were_recalled(judge.verify(tmp_path, seed=1)) == {False}
    assert were_recalled(judge.verify(tmp_path, fresh=True)) == {False}
    pedantic = judge.verify(tmp_path, pedantic=True)
    assert (were_recalled(pedantic), pedantic.ok) == ({False}, False)


def test_an_edit_is_verified_afresh(tmp_path):
    write_files(tmp_path)
    assert judge.verify(tmp_path).ok and were_recalled(judge.verify(tmp_path)) == {True}
    (tmp_path / MODEL).write_text("def tally(numbers, floor):\n    return 1 / 0\n")
    assert not judge.verify(tmp_path).ok


def test_shards_hold_each_check_once(tmp_path):
    (tmp_path / "problems").mkdir()
    for name in "abcde":
        (tmp_path / "problems" / f"{name}.yaml").write_text("format: 1")
    parts = [judge.verify(tmp_path, shard=f"{number}/3") for number in (1, 2, 3)]
    problems = [[check.problem for check in part.checks] for part in parts]
    assert problems == [["", "a", "d"], ["b", "e"], ["c"]]


@pytest.mark.parametrize("shard", ["0/2", "3/2", "2", "a/b", "1/0", "-1/2"])
def test_a_bad_shard_is_refused(tmp_path, shard):
    with pytest.raises(judge.InputError, match="is no shard"):
        judge.verify(write_files(tmp_path), shard=shard)
