import pytest

import judge
from judge.grading.comparison import difference
from judge.problem.spec import Comparison
from judge.problem.types import parse_type
from tests.problem.specs import spec_text
from tests.support.sets import write_set

OUTER, INNER, BOTH = (Comparison(unordered=depths) for depths in [(0,), (1,), (0, 1)])
CLOSE = Comparison(tolerance=1e-6)
CHECKER = """\
def check(args, expected, got):
    return None if got in args["value"] else f"{got} is not one of {args['value']}."
"""


@pytest.mark.parametrize(
    ("declared", "comparison", "expected", "got", "same"),
    [
        ("list[int]", Comparison(), [1, 2], [2, 1], False),
        ("list[int]", OUTER, [1, 2], [2, 1], True),
        ("list[int]", OUTER, [1, 1, 2], [1, 2, 2], False),
        ("list[int | None]", OUTER, [1, None], [None, 1], True),
        ("list[list[int]]", OUTER, [[1, 2], [3]], [[3], [2, 1]], False),
        ("list[list[int]]", INNER, [[1, 2], [3]], [[2, 1], [3]], True),
        ("list[list[int]]", INNER, [[1, 2], [3]], [[3], [1, 2]], False),
        ("list[list[int]]", BOTH, [[1, 2], [3]], [[3], [2, 1]], True),
        ("list[tuple[int, int]]", BOTH, [[1, 2]], [[2, 1]], True),
        ("list[tuple[int, float]]", BOTH, [[1, 2.0]], [[2, 1.0]], False),
        ("list[dict[str, int]]", OUTER, [{"a": 1}, {}], [{}, {"a": 1}], True),
        ("dict[str, list[int]]", INNER, {"a": [1, 2]}, {"a": [2, 1]}, True),
        ("float", Comparison(), 0.3, 0.1 + 0.2, False),
        ("float", Comparison(), 2.0**53, 2**53 + 1, False),
        ("float", CLOSE, 0.0, 1e-7, True),
        ("float", CLOSE, 1e9, 10**9 + 1, True),
        ("float", CLOSE, 1.0, 1.00001, False),
        ("float", CLOSE, 1.0, 10**400, False),
        ("float | None", CLOSE, 0.0, None, False),
        ("tuple[int, float]", CLOSE, [10**9, 0.3], [10**9, 0.1 + 0.2], True),
        ("tuple[int, float]", CLOSE, [10**9, 0.3], [10**9 + 1, 0.3], False),
    ],
)
def test_answers_are_compared_as_the_spec_asks(declared, comparison, expected, got, same):
    assert (difference(expected, got, parse_type(declared), comparison) is None) == same


def test_a_difference_is_located():
    found = difference([[1], [2, 3]], [[1], [2, 4]], parse_type("list[list[int]]"), Comparison())
    assert found == "answer[1][1] is 4, but should be 3."


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("deque([{'a': (1, 2)}])", "The case passed."),
        ("(Counter(a=[1, 2.0]),)", "The case passed."),
        ("{0: {'a': {1: 0, 2: 0}.keys()}}.values()", "The case passed."),
        ("OrderedDict(x={'a': (1, 2)}).values()", "The case passed."),
        ("{0: {'a': (1, 3)}}.values()", "answer[0]['a'][1] is 3"),
        ("{'a': (1, 2)}.items()", "answer[0] is a list, not a dict"),
        ("(d := {}).update(a=d.values()) or d.values()", "contains itself"),
        ("iter([{'a': (1, 2)}])", "a value of type list_iterator"),
        ("[{'a': (True, 2)}]", "answer[0]['a'][0] is a bool, not an int"),
        ("[{1: (1, 2)}]", "a dict whose keys are not all str"),
        ("[{'a': {1, 2}}]", "a value of type set"),
    ],
)
def test_a_returned_value_is_held_to_its_nested_type(tmp_path, solution, answer, message):
    spec = spec_text(returns="list[dict[str, tuple[int, float]]]", expected="[{a: [1, 2]}]")
    file = solution(f"def total(value): return {answer}")
    assert message in judge.run(file, problem_set=write_set(tmp_path, spec)).message


def test_a_declared_tuple_arrives_as_a_tuple(tmp_path, solution):
    spec = spec_text("dict[str, list[tuple[int, int]]]", "{a: [[1, 2], [1, 2]]}")
    file = solution("def total(value): return len(set(value['a']))")
    assert judge.run(file, problem_set=write_set(tmp_path, spec)).accepted


@pytest.mark.parametrize(
    ("answer", "verdict", "message"),
    [
        ("value.pop()", "accepted", "The case passed."),
        ("value.pop() + 1", "wrong_answer", "3 is not one of [1, 2]."),
        ("True", "wrong_answer", "The answer is a bool, not an int."),
    ],
)
def test_a_checker_rules_on_the_original_arguments(tmp_path, solution, answer, verdict, message):
    spec = spec_text("list[int]", "[1, 2]", comparison="{checker: check}")
    file = solution(f"def total(value): return {answer}")
    report = judge.run(file, problem_set=write_set(tmp_path, spec, cases=CHECKER))
    assert (report.verdict, report.message) == (verdict, message)
