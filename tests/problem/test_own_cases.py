import pytest

import judge
from tests.support.sets import SOLUTION, write_set


@pytest.fixture
def run(toy_set, solution):
    return lambda **options: judge.run(solution(SOLUTION), problem_set=toy_set, **options)


def test_a_file_saved_on_windows_is_read_and_the_model_fills_in_answers(run, solution):
    text = '{"args": {"numbers": [4]}}\r\n\r\n{"args": {"numbers": []}, "expected": 1}'
    report = run(cases=solution(text.encode("utf-16"), "cases.jsonl"))
    assert [(case.name, case.call.expected, case.verdict) for case in report.cases] == [
        ("line 1", 4, "accepted"),
        ("line 3", 1, "wrong_answer"),
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"name": "it\'s #1", "args": {"numbers": [True]}}', "numbers[0] is a bool"),
        ("[", "never closed. Add the `]`. Write a case like: numbers = [2,3]"),
        ('{"name": "a"}', 'there is no "args" object'),
        ('{"args": {"numbers": []}, "expect": 0}', "Did you mean `expected`?"),
        ('{"args": {"numbers": [1.0]}}', "numbers[0] is a float, not an int"),
        ('{"args": {"numbers": []}, "expected": "0"}', '"expected" is a str, not an int'),
    ],
)
def test_a_bad_line_is_located_and_explained(run, solution, line, cause):
    with pytest.raises(judge.InputError, match=r"cases\.jsonl, line 2: ") as caught:
        run(cases=solution('{"args": {"numbers": []}}\n' + line, "cases.jsonl"))
    assert cause in str(caught.value)


def test_a_file_may_mix_json_lines_and_pasted_cases(run, solution):
    lines = ['{"args": {"numbers": [4]}}', "# mine", "{'args': {'numbers': (1, 2)}, 'name': 'two'}"]
    lines += ["Input: numbers = [5]", "Output: 6", "", "[7]", '{"numbers": [8]}']
    report = run(cases=solution("\r\n".join(lines).encode("utf-16"), "cases.txt"))
    assert [(case.name, case.call.expected) for case in report.cases] == [
        *(("line 1", 4), ("two", 3), ("line 4", 6), ("line 7", 7), ("line 8", 8))
    ]


def test_args_take_the_solutions_own_names_and_several_cases(solution, toy_set):
    file = solution("def total(xs):\n    return sum(xs)\n")
    report = judge.run(file, args="xs = [1, 2]\nxs = [4]", problem_set=toy_set)
    assert [(case.name, case.call.got) for case in report.cases] == [
        *(("your case 1", 3), ("your case 2", 4))
    ]


def test_explain_takes_one_pasted_case(solution, toy_set, tmp_path):
    file, page = solution("def total(xs):\n    return sum(xs)\n"), tmp_path / "page.html"
    with pytest.raises(judge.InputError, match="holds 2 cases"):
        judge.explain(file, args="[1]\n[2]", out=page, problem_set=toy_set)
    assert judge.explain(file, args="xs=[5]", out=page, problem_set=toy_set).args == {
        "numbers": [5]
    }


def test_json_keeps_its_meaning_for_a_dict_that_is_named_args(solution, tmp_path):
    spec = """{format: 1, id: total, title: Total, statement: Count.,
      signature: {function: total, returns: int,
        parameters: [{name: args, type: "dict[str, int]"}]},
      examples: [{args: {args: {}}, expected: 0}]}"""
    source = "def total(args):\n    return len(args)\n"
    file, problems = solution(source), write_set(tmp_path / "set", spec, solution=source)
    for text in '{"args": {"a": 1}}', "args = {'a': 1}", '{"a": 1}':
        report = judge.run(file, args=text, problem_set=problems)
        assert report.cases[0].call.args == {"args": {"a": 1}}
