"""An edit finds its text however that is spaced, and says why when it cannot."""

import pytest

from judge.problem.edits import BadEdit, apply_edit

SOURCE = '''\
def first_gap(numbers):
    """The first gap, or else -1."""
    for i, number in enumerate(
        numbers
    ):
        # A gap: return its place.
        if number > i:
            return i
    return -1
'''
LOOP_BODY = "        if number > i:\n            return i\n"


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        ("-1 => 0", "return -1", "return 0"),
        ("number>i => number >= i", "number > i", "number >= i"),
        ("enumerate(numbers) => zip(numbers, numbers)", "enumerate(\n        numbers\n    )", None),
        ("return -1 =>", "return -1", ""),
        ("return i => return -1\nreturn -1 => return i", "i\n    return -1", "-1\n    return i"),
        ("- return -1\n+     return -1", "    return -1", "        return -1"),
        ("- if number > i:\n- return i\n+ return i", LOOP_BODY, "        return i\n"),
        (
            "-     return i\n+     if i:\n+         return i\n+ break",
            "return i\n",
            "if i:\n                return i\n        break\n",
        ),
    ],
)
def test_an_edit_changes_only_its_own_text(edit, old, new):
    new = edit.partition("=> ")[2] if new is None else new
    assert apply_edit(edit, SOURCE, "solution.py").source == SOURCE.replace(old, new)


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ("gap => hole", "`gap` is not in the code of solution.py"),
        ("return => yield", "2 times, on lines 8, 9"),
        ("number > i => (number  >  i)", "changes nothing"),
        ("", "changes nothing"),
        ("return -1 => break", "does not compile: 'break' outside loop, at `break`"),
        ("number > => number <\n> i => > 0", "overlap"),
        ("return 0", "`return 0` is not a replacement"),
        ("+ return 0", "is not a replacement"),
        ("=> 0", "no text to find"),
    ],
)
def test_a_bad_edit_says_why(edit, cause):
    with pytest.raises(BadEdit) as caught:
        apply_edit(edit, SOURCE, "solution.py")
    assert cause in str(caught.value)
