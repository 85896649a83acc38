"""A program's output is compared by tokens."""

import pytest

from judge.grading.tokens import difference_in_tokens


@pytest.mark.parametrize(
    ("expected", "got", "tolerance", "is_right"),
    [
        ("1 2\n", "  1\r\n\n2", 0, True),
        ("", "\n", 0, True),
        ("1 2", "12", 0, False),
        ("YES", "yes", 0, False),
        ("0.5", "0.50", 0, False),
        ("0.5", "5.000001e-1", 1e-6, True),
        ("2.0", "2", 1e-6, True),
        ("0.5", "0.51", 1e-6, False),
        ("1000000000", "1000000001", 1e-6, False),
        ("0.5", "nan", 1e-6, False),
        ("1e308", "1e999", 1e-6, False),
        ("10.0", "1_0", 1e-6, False),
    ],
)
def test_only_white_space_and_close_decimals_may_differ(expected, got, tolerance, is_right):
    assert (difference_in_tokens(expected, got, tolerance) is None) == is_right
