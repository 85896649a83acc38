"""`judge new` writes a problem that works, and never costs anyone a file."""

import jsonschema
import pytest
import yaml

import judge
from judge.authoring.verification import run_one_check
from tests.support.command import run_judge


def contents(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}


@pytest.mark.slow
def test_a_new_problem_passes_pedantically(tmp_path):
    assert run_judge("new", "demo", "--set", ".", cwd=tmp_path).returncode == 0
    written = contents(tmp_path)
    done = run_judge("verify", ".", "--pedantic", cwd=tmp_path)
    assert done.returncode == 0, done.stdout
    assert contents(tmp_path) == written


@pytest.mark.parametrize(
    "problem", ["3-sum", "2048", "no", "null", "class", "max", "accumulate", "combinations"]
)
def test_an_awkward_id_gives_a_working_problem(tmp_path, problem):
    spec, *files = judge.new(problem, tmp_path / "deep" / "set")
    jsonschema.validate(yaml.safe_load(spec.read_text()), judge.schema())
    assert run_one_check(spec.parents[1], spec, "spec", 0).findings == ()
    function = yaml.safe_load(spec.read_text())["signature"]["function"]
    for file in files:
        if file.name != "cases.py":
            namespace = {}
            exec(file.read_text(), namespace)
            assert namespace[function]([1, 5, 3]) == 4


@pytest.mark.parametrize("problem", ["", "Two Sum", "a_b", "../up", "a-", "é", "a\n", "a" * 61])
def test_a_bad_id_writes_nothing(tmp_path, problem):
    with pytest.raises(judge.InputError, match="is no id"):
        judge.new(problem, tmp_path / "set")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "mine", ["problems/demo.yaml", "problems/demo.yml", "reference/demo/notes.txt", "reference"]
)
def test_a_file_in_the_way_is_kept_and_nothing_is_written(tmp_path, mine):
    (tmp_path / mine).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / mine).write_text("mine")
    with pytest.raises(judge.InputError, match=r"already exists|cannot be made"):
        judge.new("demo", tmp_path)
    assert contents(tmp_path) == {tmp_path / mine: b"mine"}
