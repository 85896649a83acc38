import string

import pytest
from hypothesis import given
from hypothesis import strategies as st

import judge
from judge.problem.constraint_words import alphabet_in_words, in_words
from tests.problem.specs import read, spec_text

EDGES = "list[tuple[str, int]]", "{items: {fields: [{alphabet: ab}, {min: 0, max: 9}]}}"
GRID = "list[list[int | None]]", "{min_length: 1, same_length: true, items: {items: {max: 1}}}"
GRAPH = "dict[str, list[float]]", "{keys: {max_length: 1}, items: {distinct: true}}"


def signature(declared, constraints):
    empty = "{}" if declared.startswith("dict") else "[]"
    return read(spec_text(declared, empty, constraints=constraints)).signature


@pytest.mark.parametrize(
    ("kind", "value", "error"),
    [
        (EDGES, [["ab", 0], ["", 9]], None),
        (EDGES, [["a", 1], ["axb", 1]], "value[1][0] holds 'x', which is not one of a, b"),
        (EDGES, [["a", -1]], "value[0][1] is -1, below the least allowed, 0"),
        (EDGES, [["a", True]], "value[0][1] is a bool, not an int"),
        (EDGES, [["a"]], "value[0] has 1 items, not the 2 of tuple[str, int]"),
        (GRID, [[1, None], [0, 0]], None),
        (GRID, [], "len(value) is 0, below the least allowed, 1"),
        (GRID, [[1], []], "the items of value differ in length"),
        (GRID, [[0, 2]], "value[0][1] is 2, above the most allowed, 1"),
        (GRID, [None], "value[0] is None, not a list[int | None]"),
        (GRAPH, {"a": [1, 1.5]}, None),
        (GRAPH, {"a": [1.5, 1.5]}, "value['a'] holds an item twice"),
        (GRAPH, {"a": [1, 1.0]}, "value['a'] holds an item twice"),
        (GRAPH, {"ab": []}, "len(the key 'ab' of value) is 2, above the most allowed, 1"),
        (GRAPH, {"a": ["1"]}, "value['a'][0] is a str, not a float"),
    ],
)
def test_a_validation_error_names_the_place_and_the_constraint(kind, value, error):
    assert signature(*kind).validation_error({"value": value}) == error


@pytest.mark.parametrize(
    ("declared", "constraints", "cause"),
    [
        ("list[int]", "{min: 1}", "`min` does not apply to list[int]"),
        ("list[int]", "{items: {alphabet: ab}}", "`alphabet` does not apply to int"),
        ("list[int]", "{same_length: true}", "`same_length` does not apply"),
        ("list[int]", "{min_length: 2, max_length: 1}", "lower bound 2 is above"),
        ("tuple[int, int]", "{fields: [{}]}", "`fields` needs 2 entries"),
    ],
)
def test_a_constraint_that_cannot_apply_is_refused(declared, constraints, cause):
    with pytest.raises(judge.InputError) as caught:
        signature(declared, constraints)
    assert cause in str(caught.value)


def test_nested_constraints_are_put_into_words():
    (parameter,) = signature(*EDGES).parameters
    assert list(in_words(parameter.constraints, parameter.declared, "edges")) == [
        "`edges[i][0]` uses only a, b",
        "`0 <= edges[i][1] <= 9`",
    ]


@pytest.mark.parametrize(
    "row",
    [
        "{length: 2, sorted: true, items: {min: 0, max: 2}}",
        "{sorted: true, distinct: true}",
        "{distinct: true, max_length: 2}",
        "{min_length: 1, items: {one_of: [0, 2]}}",
    ],
)
def test_rows_that_are_checked_at_once_get_the_error_of_the_first_bad_one(row):
    whole, alone = signature("list[list[int]]", f"{{items: {row}}}"), signature("list[int]", row)
    cell = st.integers(-1, 3)
    rows = st.lists(cell, min_size=2, max_size=2) | st.lists(cell, max_size=3)

    @given(st.lists(rows, max_size=3))
    def agrees(value):
        errors = (alone.validation_error({"value": each}) for each in value)
        placed = (e.replace("value", f"value[{at}]", 1) for at, e in enumerate(errors) if e)
        assert whole.validation_error({"value": value}) == next(placed, None)

    agrees()


@pytest.mark.parametrize(
    ("letters", "words"),
    [
        (string.ascii_letters + string.digits, "a–z, A–Z, 0–9"),
        ("." + string.ascii_lowercase, "a–z, `'.'`"),
        (string.digits[2:], "2, 3, 4, 5, 6, 7, 8, 9"),
        (string.printable[:95] + "é", "printable ASCII characters, é"),
    ],
)
def test_an_alphabet_is_told_by_its_named_parts(letters, words):
    assert alphabet_in_words(letters) == words


@pytest.mark.parametrize(("distinct", "order"), [(True, "ascending"), (False, "non-decreasing")])
def test_the_words_for_sorted_say_whether_items_may_tie(distinct, order):
    (parameter,) = signature("list[int]", f"{{sorted: true, distinct: {distinct}}}").parameters
    lines = in_words(parameter.constraints, parameter.declared, "a")
    assert f"The items of `a` are in {order} order" in lines


@pytest.mark.parametrize(("distinct", "sign"), [(True, "<"), (False, "<=")])
def test_an_ordered_pair_is_told_in_one_line(distinct, sign):
    limits = f"{{items: {{length: 2, sorted: true, distinct: {distinct}}}}}"
    (parameter,) = signature("list[list[int]]", limits).parameters
    lines = in_words(parameter.constraints, parameter.declared, "a")
    assert list(lines) == [f"`len(a[i]) == 2`, and `a[i][0] {sign} a[i][1]`"]
