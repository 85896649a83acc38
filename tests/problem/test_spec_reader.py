from pathlib import Path

import pytest

import judge
from judge.errors import LocatedError
from judge.problem.yaml_nodes import parse_yaml
from tests.problem.specs import read, spec_text
from tests.support.sets import SPEC, write_set

ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 30)
)


@pytest.mark.parametrize("text", ["0000", "0120", "no", "on", "null", "1e3", "1:30", "2020-01-01"])
def test_an_unquoted_scalar_is_a_string_where_one_is_declared(text):
    (example,) = read(spec_text("list[str]", f"[{text}]", "str", text)).examples
    assert (example.args, example.expected) == ({"value": [text]}, text)


@pytest.mark.parametrize(
    ("declared", "written", "value"),
    [
        ("int", "0120", 120),
        ("int", "-1_000", -1000),
        ("float", "1e-6", 1e-6),
        ("bool", "no", False),
        ("list[str | None]", "[null, 'null']", [None, "null"]),
        ("list[tuple[int, str]]", "[[01, 01]]", [[1, "01"]]),
        ("dict[str, list[bool]]", "{no: [no], 1: []}", {"no": [False], "1": []}),
        ("list[list[int]]", "[&row [1], *row]", [[1], [1]]),
        ("list[int]", "[&n 1, *n, &n 2, *n]", [1, 1, 2, 2]),
    ],
)
def test_nested_values_are_read_by_their_declared_type(declared, written, value):
    assert repr(read(spec_text(declared, written)).examples[0].args["value"]) == repr(value)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("title: Total", "title: Total\ntitle: Again", 4, "`title` is already on line 3"),
        ("title:", "titel:", 3, "Did you mean `title`?"),
        ("max_length", "max_lenght", 12, "Did you mean `max_length`?"),
        ("{numbers: [2, 3]}", "{number: [2, 3]}", 15, "Did you mean `numbers`?"),
        ("title: Total", "title: Total\ndifficulty: eazy", 4, "Did you mean `easy`?"),
        ("title: Total\n", "", 1, "`title` is missing"),
        ("  method", "\tmethod", 7, "a tab"),
        ("format: 1", "format:\u00a01", 1, "no-break space"),
        ("format: 1", "```yaml\nformat: 1", 1, "Markdown code fence"),
        ("title: Total", 'title: "Total', 3, "never closed"),
        ("title: Total", "title: To\x07tal", 3, "control character"),
        ("Add up", "Do this: add up", 4, "quote any text"),
        ("expected: 5", "expected: five", 15, "needs an int here, but has `five`"),
        ("[2, 3]", "[2, '3']", 15, "the quoted text `3`"),
        ("[2, 3]", "2", 15, "needs a list"),
        ("returns: int", "returns: integer", 8, "Did you mean `int`?"),
        ("list[int]", "List[int]", 11, "Did you mean `list`?"),
        ("list[int]", "dict[float, int]", 11, "is not a type"),
        ("cpu_seconds: 0.5", "cpu_seconds: 0", 13, "at least 0.05"),
        ("name: large", "name: edges", 21, "`edges` is already on line 17"),
        ("id: total", "id: other", 2, "the file is named total.yaml"),
        ("format: 1", "format: 2\nnovelty: 1", 1, "Upgrade"),
        ("title: Total", "title: !!python/name:builtins.print", 3, "Tags such as"),
        ("title: Total", "title: &self [*self]", 3, "no finished anchor"),
        ("title: Total", "title: Total\n[a]: b", 4, "A key must be a word"),
        ("title: Total", "title: Total\n---\na: b", 4, "A second document"),
        ("signature:", "signatur:", 5, "Did you mean `signature`?"),
        ("{numbers: [2, 3]}", "{}", 15, "`numbers` is missing from `args`"),
        ("cpu_seconds: 0.5", "cpu_seconds: 121", 13, "is 121. It must be at most 120."),
        ("function: total", 'function: "total\\n"', 6, "must be a Python name"),
        ("format: 1", "format: 0", 1, "`0` is not a choice for `format`"),
    ],
)
def test_an_error_gives_the_file_the_line_and_the_cause(old, new, line, cause):
    with pytest.raises(LocatedError) as caught:
        read(SPEC.replace(old, new))
    assert str(caught.value).startswith(f"total.yaml, line {line}: ")
    assert cause in caught.value.cause


@pytest.mark.parametrize("name", ["args", "expected", "type", "__dict__"])
def test_a_parameter_may_have_any_name(name):
    assert read(spec_text().replace("value", name)).examples[0].args == {name: 1}


@pytest.mark.parametrize(
    ("path", "line"),
    [((), 1), (("a",), 1), (("a", 1), 3), (("a", 1, "c"), 4), (("a", 7), 2), (("z", 0), 1)],
)
def test_a_path_has_the_line_of_as_much_of_it_as_exists(path, line):
    assert parse_yaml(Path("a.yaml"), b"a:\n  - x\n  - b: 1\n    c: 2\n").line_of(*path) == line


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_spec_saved_on_windows_reads_the_same(encoding):
    text = SPEC.replace("Total", "Café")
    assert read(text.replace("\n", "\r\n").encode(encoding)) == read(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ALIAS_BOMB, "over 200,000 values"),
        ("a: " + "[" * 500_000, "nested over 40 deep"),
        ("- " * 400_000, "nested over 40 deep"),
        (f"a: &a {'[' * 30}{']' * 30}\nb: {'[' * 30}*a{']' * 30}", "nested over 40 deep"),
        (SPEC + "#" * (1 << 20), "larger than 1 MiB"),
    ],
    ids=["aliases", "nesting", "block nesting", "nesting by alias", "size"],
)
def test_a_spec_past_a_limit_is_refused(tmp_path, text, cause):
    with pytest.raises(judge.InputError, match=cause):
        judge.list_problems(problem_set=write_set(tmp_path, text))
