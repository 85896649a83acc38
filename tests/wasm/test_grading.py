"""Grading chooses WebAssembly by itself, says so, and gives the grades that fork gives."""

import contextlib
import tomllib

import pytest

import judge
from benchmarks.wasm_verdicts import judgements
from judge.problem.problem_set import ProblemSet
from judge.sandbox import sandbox
from judge.sandbox.inside.kernel import Kernel
from judge.sandbox.wasm.guest_files import REQUIREMENTS
from tests.classroom import test_sample_class
from tests.classroom.classes import RIGHT, WRONG, grades_in
from tests.classroom.container import Container
from tests.classroom.dask_cluster import Cluster
from tests.classroom.toy import function
from tests.support.command import run_judge
from tests.support.sets import REPOSITORY
from tests.wasm.conftest import share_guest

pytestmark = pytest.mark.slow
NO_SECCOMP = "import judge.sandbox.inside.kernel as k; k.Kernel.has_seccomp = lambda _: False"


@pytest.fixture
def no_kernel_layer(monkeypatch):
    monkeypatch.delenv("JUDGE_BACKEND")
    monkeypatch.setattr(Kernel, "has_seccomp", lambda _: False)


def backends_of(results):
    return [each.work[0].judged.machine.backend for each in results.students]


@pytest.mark.parametrize("name", ["spreading-rot", "invert-binary-tree", "plus-one"])
def test_solutions_and_mistakes_get_their_stated_verdicts(name, engine):
    found = list(judgements(engine, ProblemSet(None, engine.sandbox.cache).get(name)))
    assert {each.report.accepted for each in found} == {True, False}
    assert [each.name for each in found if not each.is_as_stated] == []


def test_the_sample_class_gets_the_same_grades_as_with_fork(out):
    test_sample_class.test_the_sample_class(out)
    assert "Back end: wasm." in (out / "index.html").read_text()


def test_only_what_needs_it_chooses_webassembly(no_kernel_layer, solution, toy_set):
    def backend(**options):
        return judge.run(solution(RIGHT), problem_set=toy_set, **options).sandbox.backend

    assert (backend(), backend(policy=False)) == ("portable", "wasm")
    assert backend(policy=False, allow_weak_sandbox=True) == "portable"
    checkup = judge.doctor()
    assert (checkup.backend, checkup.grading_backend) == ("portable", "wasm")


def test_stored_grades_are_kept_apart_by_back_end(grade, out, monkeypatch):
    monkeypatch.delenv("JUDGE_BACKEND")
    forked = grade({"a": RIGHT, "b": WRONG})
    with monkeypatch.context() as patch:
        patch.setattr(Kernel, "has_seccomp", lambda _: False)
        first, again = grade({}), grade({})
    back = grade({})

    assert [each.judged_now for each in (forked, first, again, back)] == [2, 2, 0, 0]
    assert backends_of(again) + backends_of(back) == ["wasm", "wasm", "fork", "fork"]
    assert (first.warnings, [each.total for each in first.students]) == ((), [100, 0])


def test_without_its_packages_the_error_says_what_to_install(no_kernel_layer, grade, monkeypatch):
    monkeypatch.setattr(sandbox, "WASM_PACKAGES", ("not_installed_here",))
    with pytest.raises(judge.InputError, match=r"\[wasm\].*--allow-weak-sandbox"):
        grade({"a": RIGHT})
    assert judge.doctor().grading_backend is None
    monkeypatch.setenv("JUDGE_BACKEND", "wasm")
    with pytest.raises(judge.InputError, match=r"\[wasm\]"):
        judge.doctor()


def test_the_commands_say_which_back_end_judged(solution, toy_set):
    assert "in WebAssembly" in run_judge("run", solution(RIGHT), "--set", toy_set).stdout
    assert "counted in fuel" in run_judge("doctor").stdout


def test_gradescope_chooses_it_where_there_is_no_seccomp(
    no_kernel_layer, guest_folder, tmp_path, toy
):
    container = Container(tmp_path / "autograder", problems="total", problem_set=toy, policy=False)
    share_guest(guest_folder, container.root / "source/home")
    with (container.root / "source/judge/sandbox/sandbox.py").open("a") as file:
        file.write(f"{NO_SECCOMP}\n")

    assert container.grade(RIGHT)["score"] == 100
    assert "backend='wasm'" in container.log
    (test,) = container.grade(function("return len(range(2**40))"))["tests"]
    assert "Ask your instructor" in test["output"] and "32 bits" in container.log


def test_a_worker_chooses_it_where_there_is_no_seccomp(grade, out, tmp_path, monkeypatch):
    monkeypatch.delenv("JUDGE_BACKEND")
    with contextlib.closing(Cluster(tmp_path)) as cluster:
        cluster.start_scheduler()
        with cluster.workers(1, "--preload", NO_SECCOMP):
            first = grade({"a": RIGHT, "b": WRONG}, scheduler=cluster.address)
        again = grade({}, scheduler=cluster.address)
    assert (backends_of(first), again.judged_now) == (["wasm", "wasm"], 0)
    assert grades_in(out) == {"a": "100", "b": "0"}


def test_an_autograder_installs_what_the_extra_does():
    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())["project"]
    assert tuple(project["optional-dependencies"]["wasm"]) == REQUIREMENTS
    assert set(REQUIREMENTS) <= {each.partition(";")[0] for each in project["dependencies"]}
