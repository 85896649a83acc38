"""Lists and statements fit a terminal of 80 columns, which would break a longer line anywhere."""

import ast
import re
import sys

import click
import pytest

import judge
from judge.problem.display.wrapping import wrapped_code
from judge.report.catalogue_text import render_list, render_statement

FENCED = re.compile(r"```\w*\n(.*?)\n```", re.DOTALL)


@pytest.fixture(scope="module")
def statements(judge_home):
    return {each.id: judge.show(each.id) for each in judge.list_problems()}


def too_long(text, columns=80):
    return [line for line in click.unstyle(text).split("\n") if len(line) > columns]


@pytest.mark.parametrize("filters", [{}, {"in_list": "bfs"}, {"in_list": "core"}, {"text": "tree"}])
def test_a_list_fits_and_has_each_id_whole(filters):
    problems = judge.list_problems(**filters)
    text = click.unstyle(render_list(problems))
    assert problems and too_long(text) == []
    assert {each.id for each in problems} <= set(text.split())


def test_no_code_or_figure_in_a_statement_needs_breaking(statements):
    for statement in statements.values():
        blocks = FENCED.findall(render_statement(statement, colour=False))
        assert blocks and too_long("\n".join(blocks), 78) == [], statement.id


@pytest.mark.parametrize("colour", [True, False])
def test_on_a_terminal_no_word_is_broken_and_a_grid_is_rows(statements, monkeypatch, colour):
    statement = statements["surrounded-regions"]
    words = set(re.findall(r"\w+", render_statement(statement, colour=False)))
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    text = render_statement(statement, colour)
    assert too_long(text) == [] and ("\x1b" in text) == colour
    assert set(re.findall(r"\w+", click.unstyle(text))) == words - {"python", "text"}
    lines = [line.strip() for line in click.unstyle(text).split("\n")]
    for row in statement.examples[0].args["board"]:
        assert f"{row},".replace("'", '"') in lines


def test_every_grid_of_an_example_is_drawn(statements):
    grids = [
        (statement.id, name, example)
        for statement in statements.values()
        for example in statement.examples
        for name, value in example.args.items()
        if name in ("grid", "board", "matrix", "rooms", "heights")
        and len(value) > 1
        and isinstance(value[0], list)
    ]
    assert len(grids) > 30
    for problem, name, example in grids:
        drawn = next(each for each in example.display.figures if each.title.startswith(name))
        assert len(drawn.rows) == len(example.args[name]), problem


@pytest.mark.parametrize("columns", [1, 12, 30])
@pytest.mark.parametrize(
    "line",
    [
        r"""f([["a,]", 'b"('], ["\"[", ""]], (1,), set(), {1: [2, 3]}) == [(1, 2), (3, 4)]""",
        "Solution().f(example.neighbors[0].neighbors[1], x[0][1])",
        "def f(a: dict[int, list[int]], b: int) -> list[tuple[int, int]]: ...",
    ],
)
def test_wrapping_keeps_the_meaning(line, columns):
    lines = wrapped_code(line, columns)
    assert len(lines) > 1
    assert ast.dump(ast.parse("\n".join(lines))) == ast.dump(ast.parse(line))
