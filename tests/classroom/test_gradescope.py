"""An exported autograder, run in a scratch folder of Gradescope's shape."""

import contextlib
import os
import subprocess
import tempfile
import zipfile
from pathlib import Path

import psutil
import pytest

import judge
from judge.classroom.exports.gradescope.autograder import UNPRIVILEGED
from tests.classroom.classes import RIGHT
from tests.classroom.container import Container
from tests.classroom.toy import SPEC, function, write_toy
from tests.support.command import run_judge
from tests.support.processes import ENDLESS, is_alive, wait_until

as_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can change user")
SNOOP = """
def total(numbers):
    print("trying")
    for number, path in enumerate({paths!r}):
        for mode in "r", "a":
            try:
                open(path, mode).close()
                print("opened", number, mode)
            except OSError:
                pass
    return -1
"""


@pytest.fixture
def open_folder():
    """Unlike tmp_path, any user may enter it, as any may enter /autograder."""
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        yield Path(folder)


@pytest.fixture
def export(open_folder, toy):
    options = {"problems": "total", "problem_set": toy}
    return lambda **more: Container(open_folder / "autograder", **options | more)


def nobody_can_read(path):
    user, group = UNPRIVILEGED
    done = subprocess.run(["cat", path], user=user, group=group, capture_output=True)
    return done.returncode == 0


@as_root
def test_children_read_nothing_private(backend, export, open_folder):
    container = export(policy=False, allow_weak_sandbox=True)
    root = container.root
    canaries = [open_folder / "public", root / "results/canary", root / "submission_metadata.json"]
    paths = [
        *canaries,
        root / "source/autograder.json",
        root / "source/set/reference/total/solution.py",
        root / "source/judge/version.py",
        root / "submission/total.py",
    ]
    container.hand_in(SNOOP.format(paths=list(map(str, paths))))
    for canary in canaries:
        canary.write_text("canary")
    for path in open_folder.rglob("*"):
        path.chmod(path.stat().st_mode | (0o055 if path.is_dir() else 0o044))
    assert all(map(nobody_can_read, paths))

    output = container.run()["tests"][0]["output"]

    printed = output.partition("It printed:\n")[2].split("\n")
    # Without the kernel layer, the public file shows that the attempts can work.
    control = ["opened 0 r"] if backend == "portable" else []
    assert [line for line in printed if line] == ["trying", *control]


def spinning_under(pid):
    for process in psutil.Process(pid).children(recursive=True):
        with contextlib.suppress(psutil.NoSuchProcess):
            if process.uids().real != 0 and process.cpu_times().user > 0.3:
                return process
    return None


@as_root
def test_a_submission_runs_as_nobody_and_ends_with_the_autograder(backend, export, tmp_path):
    patient = write_toy(tmp_path / "set", SPEC.replace("cpu_seconds: 0.15", "cpu_seconds: 60"))
    container = export(problem_set=patient, allow_weak_sandbox=True)
    container.hand_in(ENDLESS)
    with container.start() as autograder:
        try:
            child = wait_until(lambda: spinning_under(autograder.pid))
            assert {*child.uids(), *child.gids()} == set(UNPRIVILEGED)
        finally:
            autograder.kill()
    wait_until(lambda: not is_alive(child))


@pytest.mark.slow
@as_root
def test_unprivileged_children_still_get_their_modules(backend, export):
    source = "from sortedcontainers import SortedList\nimport datetime, statistics\n" + function(
        "datetime.datetime.strptime('2026', '%Y')",
        "größe = '\\N{DIGIT ONE}'.encode('cp437')",
        "return sum(SortedList(numbers))",
    )
    results = export(policy=False, allow_weak_sandbox=True).grade(source)
    assert results["score"] == 100, results


def test_without_the_kernel_layer_there_is_no_score(export, monkeypatch):
    container = export()
    monkeypatch.setenv("JUDGE_BACKEND", "portable")

    results = container.grade(RIGHT)

    assert not results.keys() & {"score", "tests"} and "not your fault" in results["output"]
    assert container.status == 3
    assert "export with --allow-weak-sandbox" in container.log


@pytest.mark.parametrize("broken", ["set/reference/total/cases.py", "autograder.json"])
def test_a_fault_gives_no_score(broken, export):
    container = export()
    (container.root / "source" / broken).write_text("(")
    assert "score" not in container.grade(RIGHT)


def test_outside_a_container_the_script_changes_nothing(export):
    container = export()
    before = {path: path.stat().st_mode for path in container.root.parent.rglob("*")}
    done = subprocess.run([container.root / "source/run_autograder"], capture_output=True)
    assert done.returncode == 2
    assert {path: path.stat().st_mode for path in container.root.parent.rglob("*")} == before


def test_the_command_writes_a_zip_and_replaces_none(tmp_path):
    file, problem_set = tmp_path / "autograder.zip", write_toy(tmp_path / "set")
    arguments = ("export", "gradescope", "--out", file, "-p", "total", "--set", problem_set)

    assert "no case is hidden" in run_judge(*arguments, "--seed", "0").stdout

    with zipfile.ZipFile(file) as archive:
        for script in "setup.sh", "run_autograder":
            assert archive.getinfo(script).external_attr >> 16 & 0o111
        assert b"restrictedpython" in archive.read("requirements.txt").lower()
    before = file.read_bytes()
    with pytest.raises(judge.InputError, match="--force"):
        judge.export_gradescope(file, problems="total", problem_set=problem_set)
    assert file.read_bytes() == before


def test_the_assignment_names_the_file(export, tmp_path):
    assignment = tmp_path / "assignment.yaml"
    assignment.write_text("format: 1\nproblems: [{id: total, file: mine.py}]\n")
    container = export(problems=(), assignment=assignment)
    container.hand_in(RIGHT, "Mine (1).py")
    (container.root / "submission/total.py").write_text(function("return 0"))
    assert container.run()["score"] == 100

    (test,) = container.grade(RIGHT, "other.py")["tests"]
    assert test["score"] == 100 and "so other.py was graded" in test["output"]
