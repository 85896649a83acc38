import pytest

from judge.grading.comparison import difference
from judge.problem.spec import Comparison
from judge.problem.types import parse_type


@pytest.mark.parametrize(
    ("got", "depths", "message"),
    [
        ([[3], [1, 2]], (0,), None),
        ([[3]], (0,), "The answer lacks [1, 2]."),
        ([[3], [3], [1, 2]], (0,), "The answer holds [3] too many times."),
        ([[3], [2, 1]], (0,), "The answer holds [2, 1] and should not."),
        ([[2], [3]], (1,), "answer[0] lacks 1."),
        ([[2, 1]], (1,), "The answer has length 1, but should have 2."),
    ],
)
def test_an_unordered_answer_is_faulted_by_item(got, depths, message):
    declared = parse_type("list[list[int]]")
    assert difference([[1, 2], [3]], got, declared, Comparison(unordered=depths)) == message
