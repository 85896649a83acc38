"""`verify --fix` writes what it can, and nothing else of the spec changes."""

import codecs
import difflib

import pytest
import yaml

import judge
from judge.authoring.spec_editing import entry, with_entry, with_item
from judge.problem.yaml_nodes import parse_yaml
from tests.support.command import run_judge
from tests.support.sets import write_set

SPEC = """\
# Kept: naïve.
format: 1
id: total
title: Total
statement: Add up the numbers, but give no more than 40.
signature:
  function: total
  returns: int
  parameters:
    - {name: numbers, type: "list[int]", constraints: {max_length: 2, items: {min: 0, max: 30}}}
examples:
  - {args: {numbers: [2, 3]}, expected: 5}   # Kept too.
groups:
  - name: small
    cases:
      - {args: {numbers: [0]}}
      - args:
          numbers: [30, 1]

  # The last word.
"""
MODEL = "def total(numbers):\n    return min(sum(numbers), 40)\n"


def weak_set(root, spec=SPEC):
    write_set(root, spec, solution=MODEL, brute=MODEL)
    (root / "reference" / "total" / "cases.py").unlink()
    return root / "problems" / "total.yaml"


@pytest.mark.parametrize(
    ("encoding", "ending"),
    [("utf-8", "\n"), pytest.param("utf-8-sig", "\r\n", marks=pytest.mark.slow)],
)
def test_gaps_and_the_limit_are_written_and_every_old_line_stays(tmp_path, encoding, ending):
    spec = weak_set(tmp_path)
    spec.write_bytes(SPEC.replace("\n", ending).encode(encoding))
    result = judge.verify(tmp_path, strict=True, fix=True)
    assert result.ok, result.findings
    assert [each.change.split()[0] for each in result.fixes] == ["set", "added"]
    written = spec.read_bytes()
    assert written.startswith(codecs.BOM_UTF8) == (encoding == "utf-8-sig")
    changes = list(difflib.ndiff(SPEC.split("\n"), written.decode(encoding).split(ending)))
    assert not [line for line in changes if line.startswith("-")]
    assert "+ limits: {cpu_seconds: 1}" in changes
    assert any(line.endswith("expected: 40}") for line in changes)
    assert judge.verify(tmp_path, fix=True).fixes == () and spec.read_bytes() == written


def test_a_broken_problem_is_reported_and_left_alone(tmp_path):
    spec = weak_set(tmp_path)
    (tmp_path / "reference" / "total" / "solution.py").write_text("def total(numbers): 1 / 0")
    done = run_judge("verify", tmp_path, "--fix")
    assert (done.returncode, "ZeroDivisionError" in done.stdout) == (1, True)
    assert spec.read_text(encoding="utf-8") == SPEC


@pytest.mark.slow
def test_a_limit_is_lowered_until_a_slow_mistake_breaks_it(tmp_path):
    slow = "mistakes: [{id: dawdles, verdicts: [time_limit], message: Slow.}]\n"
    spec = weak_set(tmp_path, f"{SPEC}limits:\n  cpu_seconds: 30  # A guess.\n{slow}")
    (mistakes := tmp_path / "reference" / "total" / "mistakes").mkdir()
    waits = "from time import process_time\ndef total(numbers):\n"
    waits += "    while numbers == [0] and process_time() < 1.5: pass"
    (mistakes / "dawdles.py").write_text(MODEL.replace("def total(numbers):", waits))
    result = judge.verify(tmp_path, fix=True)
    assert result.ok, result.findings
    assert yaml.safe_load(spec.read_text())["limits"]["cpu_seconds"] <= 0.5
    assert "  # A guess.\n" in spec.read_text()


@pytest.mark.parametrize(
    "before",
    [
        "a: []\n",
        "a: [1, ]  # x\n",
        "a: [\n  1,  # x\n  2  # y\n]\n",
        "a:\n- 1\n# x\nb: 2\n",
        "a:\n    -   k: |\n          text\n\nb: 2\n",
        "a: &list\n  - {k: é,\n     l: 2}  # x\n",
        "c: &c 5\na:\n  - k: *c\n",
    ],
)
def test_an_item_and_an_entry_go_into_any_layout(tmp_path, before):
    wanted = yaml.safe_load(before)
    wanted = {**wanted, "a": [*wanted["a"], {"new": 1}], "z": 3}
    text = with_item(before, entry(parse_yaml(tmp_path, before.encode()).root, "a"), "{new: 1}")
    text = with_entry(text, parse_yaml(tmp_path, text.encode()).root, "z", "3")
    assert yaml.safe_load(text) == wanted and text.count("#") == before.count("#")
