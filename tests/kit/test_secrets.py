"""Searches kits for all that they must not hold."""

import ast
import json
import re
import shutil

import pytest

import judge
from judge.problem.problem_set import ProblemSet
from judge.storage.cache import Cache
from tests.kit.toy import MODEL, files_of
from tests.support.engines import started_engine
from tests.support.sets import REPOSITORY

PRIVATE_SEED = 2_718_281_828_459
# A shorter line, such as `return result`, is anybody's.
LEAST_LETTERS = 16
SPREAD = {
    # A checker, a rule that calls the model, nodes, an answer in place, a class and a round trip.
    REPOSITORY: [
        *("chain-path", "decode-ways", "invert-binary-tree", "rotate-image"),
        *("detect-squares", "encode-and-decode-strings"),
    ],
    REPOSITORY / "examples/shapes": ["range-sums"],
}


def letters(text):
    """So that no quoting, wrapping or indentation hides a text."""
    return re.sub(r"\W|_", "", text.replace("\\n", ""))


def code_lines(source, only=lambda node: True):
    """The simple statements and the heads of loops, but not the signatures that a starter has."""
    lines = source.splitlines()
    for top in filter(only, ast.parse(source).body):
        for node in ast.walk(top):
            is_told = isinstance(node, ast.Import | ast.ImportFrom | ast.FunctionDef | ast.ClassDef)
            if isinstance(node, ast.stmt) and not is_told and "__name__" not in ast.dump(node):
                yield lines[node.lineno - 1]


def secret_texts(problem):
    spec = problem.spec
    unneeded = {group.generator for group in spec.groups} | {spec.prepare, *spec.rules}
    for path in problem.folder.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        if path.name == "cases.py":
            yield from code_lines(source, lambda node: getattr(node, "name", "") in unneeded)
        else:
            yield from code_lines(source)
    if lesson := spec.lesson:
        yield from (lesson.idea, lesson.time, lesson.space, lesson.interview, *lesson.pitfalls)
    yield from spec.hints
    yield from (text for each in spec.mistakes for text in (each.message, each.edit or ""))
    yield from re.findall(r"^# .*", problem.spec_path.read_text(encoding="utf-8"), re.MULTILINE)


def hidden_cases(problem):
    """Those of a class's seed, but for the tiny ones that the public seed draws as well."""
    with started_engine() as engine, engine.context(problem) as context:
        public, private = (
            {
                c.encoded_args: c
                for g in problem.spec.all_groups
                for c in context.suite.cases(g, seed)
            }
            for seed in (0, PRIVATE_SEED)
        )
    return [case for key, case in private.items() if key not in public]


def leaks(kit, problem):
    texts = {name: data.decode() for name, data in files_of(kit).items()}
    code = letters("".join(text for name, text in texts.items() if not name.endswith("jsonl")))
    secrets = {text for text in secret_texts(problem) if len(letters(text)) >= LEAST_LETTERS}
    assert len(secrets) > 1
    found = [text.strip() for text in secrets if letters(text) in code]
    own = "".join(text for name, text in texts.items() if f"/{problem.spec.id}" in name)
    for case in hidden_cases(problem):
        by_name = json.dumps(case.args(problem.spec.signature), separators=(",", ":"))
        if by_name in own or json.dumps(case.encoded_args.decode()) in own:
            found.append(case.name)
    return found + [str(PRIVATE_SEED)] * any(str(PRIVATE_SEED) in each for each in texts.values())


@pytest.fixture(scope="module")
def toys(assignment):
    return ProblemSet(assignment.parent / "set", Cache())


@pytest.mark.parametrize("name", ["total", "pick"])
def test_the_toy_kit_holds_no_secret(kit, toys, name):
    assert leaks(kit, toys.get(name)) == []


def test_the_search_finds_what_is_planted(kit, toys, tmp_path):
    problem, copy = toys.get("total"), shutil.copytree(kit, tmp_path / "kit")
    case = hidden_cases(problem)[-1]
    line = json.dumps({"args": case.args(problem.spec.signature)}, separators=(",", ":"))
    (copy / "reference/total/public/more.jsonl").write_text(line)
    (copy / "notes.json").write_text(json.dumps([MODEL, PRIVATE_SEED]))
    (copy / "README.md").write_text("Keep a running\n  sum as you go.")
    assert set(leaks(copy, problem)) >= {
        *("longest", "return running_sum_of_the_model"),
        *("Keep a running sum as you go.", str(PRIVATE_SEED)),
    }


@pytest.mark.slow
@pytest.mark.parametrize(
    "root, name",
    [(root, name) for root in SPREAD for name in SPREAD[root]],
    ids=lambda each: getattr(each, "name", each),
)
def test_a_kit_of_a_bundled_problem_holds_no_secret(root, name, tmp_path):
    judge.export_kit(tmp_path, problems=name, problem_set=root)
    assert leaks(tmp_path, ProblemSet(root, Cache()).get(name)) == []
