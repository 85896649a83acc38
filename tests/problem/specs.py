"""Specs of one parameter, `value`, with the types that a test needs."""

from pathlib import Path

from judge.problem.spec_reader import parse_spec

TEMPLATE = """\
format: 1
id: total
title: Total
statement: Anything.
signature:
  function: total
  returns: {returns}
  parameters:
    - name: value
      type: {takes}
      constraints: {constraints}
examples:
  - args:
      value: {value}
    expected: {expected}
groups:
  - name: all
    cases:
      - args:
          value: {value}
comparison: {comparison}
"""


def spec_text(
    takes="int", value="1", returns="int", expected="1", constraints="{}", comparison="{}"
):
    return TEMPLATE.format(
        takes=takes,
        value=value,
        returns=returns,
        expected=expected,
        constraints=constraints,
        comparison=comparison,
    )


def read(text):
    return parse_spec(Path("total.yaml"), text if isinstance(text, bytes) else text.encode())
