import pytest

import judge
from tests.support.sets import SOLUTION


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
        ("```json", "Markdown code fence"),
        ("# edge cases", "no comments"),
        ("{'args': {'numbers': []}}", "straight double quotes"),
        ('{"name": "it\'s #1", "args": {"numbers": [True]}}', "true, false and null"),
        ('{"args": {"numbers": (1, 2)}}', "square brackets"),
        ("[", "one object on one line"),
        ('{"args": {"numbers": []}, "expect": 0}', "Did you mean `expected`?"),
        ('{"args": {"numbers": [1.0]}}', "numbers[0] is a float, not an int"),
        ('{"args": {"numbers": []}, "expected": "0"}', '"expected" is a str, not an int'),
    ],
)
def test_a_bad_line_is_located_and_explained(run, solution, line, cause):
    with pytest.raises(judge.InputError, match=r"cases\.jsonl, line 2: ") as caught:
        run(cases=solution('{"args": {"numbers": []}}\n' + line, "cases.jsonl"))
    assert cause in str(caught.value)


def test_args_that_lost_their_quotes_to_the_shell_are_explained(run):
    with pytest.raises(judge.InputError, match="the shell may have removed"):
        run(args="{numbers: [1]}")
