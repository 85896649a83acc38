import pytest

from judge.recording.lines import original_lines

LOOP = """
def total(numbers):
    result, seen = 0, [[0]] * 2
    for each in numbers:
        if each > 2:
            result += each
        seen[0][0] = each
    print(result)
    return result
"""


def summary(recording):
    found = recording.departure
    step = recording.run.steps[found.step]
    path = [key for _, key in found.path]
    return found.kind, f"{step.event} {step.line}", path, found.own, found.repaired


@pytest.mark.parametrize(
    ("fix", "expected"),
    [
        (("= 0,", "= 1,"), ("value", "line 3", ["result"], 0, 1)),
        (("each > 2", "each >= 2"), ("flow", "line 6", [], None, None)),
        (("[0] = each", "[0] = -each"), ("value", "line 3", ["seen", 0, 0], 2, -2)),
        (("return result", "return -result"), ("result", "return 8", [], 3, -3)),
        (("print(result)", "print(0)"), ("output", "line 8", [], "3\n", "0\n")),
        # Lines that come or go shift the others.
        (("    print", "    result += 2\n    print"), ("value", "line 7", ["result"], 3, 5)),
        (("        seen[0][0] = each\n", ""), ("value", "line 3", ["seen", 0, 0], 2, 0)),
        (("    print", "        print"), ("flow", "line 3", [], None, None)),
        (
            ("    for", "    if numbers:\n        return 5\n    for"),
            ("flow", "line 3", [], None, None),
        ),
    ],
)
def test_the_first_difference(recorded, fix, expected):
    assert summary(recorded(LOOP, fix=fix)) == expected


def test_a_branch_names_the_line_that_the_repaired_run_takes(recorded):
    fix = "        if each > 2", "        # Both count.\n        if each >= 2"
    found = recorded(LOOP, fix=fix).departure
    assert (found.step, found.repaired_event, found.repaired_line) == (4, "line", 5)


def test_rows_that_are_one_list_differ_before_any_value_does(recorded):
    found = recorded(LOOP, fix=("[[0]] * 2", "[[0], [0]]")).departure
    assert (found.step, found.kind) == (2, "shared")
    assert (found.path[-1], found.other_path[-1]) == (("item", 1), ("item", 0))


def test_a_change_without_effect_is_no_departure(recorded):
    fix = "    for", "    spare = [1]\n    if not numbers:\n        return 0\n    for"
    assert recorded(LOOP, fix=fix).departure is None


def test_addresses_are_no_departure(recorded):
    source = """
        def total(numbers):
            pairs = [(id(each), each) for each in [[1], [2]]]
            index = {id(pairs): 0}
            return 0
    """
    found = recorded(source, fix=("return 0", "return len([[3], [4], 'a' * 999])")).departure
    assert (found.kind, found.repaired) == ("result", 3)


def test_an_endless_loop_departs_at_its_first_wrong_turn(recorded):
    source = """
        def total(numbers):
            at = 0
            while at < len(numbers):
                at == at + 1
            return at
    """
    recording = recorded(source, fix=("==", "="))
    assert recording.run.ending == "too_long"
    assert (recording.departure.step, *summary(recording)[2:]) == (4, ["at"], 0, 1)


def test_a_link_that_differs_is_named(recorded):
    source = """
        def reverse_list(head):
            before = None
            while head:
                after = head.next
                before, head = head, after
            return before
    """
    fix = "        before, head", "        head.next = before\n        before, head"
    kind, place, path, _, repaired = summary(
        recorded(source, "shapes/reverse-list", fix, head=[1, 2])
    )
    assert (kind, place, path, repaired) == ("value", "line 5", ["head", "next"], None)


def test_lines_are_mapped_across_a_patch():
    before, after = "a\nb\nc\nd\ne", "a\nnew\nb\n    c\nD\ne"
    assert original_lines(before, after) == {1: 1, 3: 2, 4: 3, 5: 4, 6: 5}


def test_a_rewritten_line_is_told_from_a_new_one_beside_it():
    assert original_lines("a\nif x > 2:\nz", "a\n# Both.\nif x >= 2:\nz") == {1: 1, 3: 2, 4: 3}
