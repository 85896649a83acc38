import contextlib
import json
import platform
import socket

import distributed
import psutil
import pytest

import judge
from judge.classroom.marking import cluster as on_dask
from judge.version import VERSION
from tests.classroom import classes
from tests.classroom.classes import RIGHT, WRONG
from tests.classroom.dask_cluster import Cluster

OTHER_VERSION = ("--preload", "import judge.version; judge.version.VERSION = '0.0.0'")


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with contextlib.closing(Cluster(tmp_path_factory.mktemp("dask"))) as started:
        started.start_scheduler()
        yield started


def after(count, action):
    """A progress callback that acts once this many files are judged."""
    return lambda status: f" {count} of " in status and action()


@pytest.mark.slow
@pytest.mark.parametrize("layout", classes.LAYOUTS if classes.IS_FULL else ["moodle"])
def test_a_class_is_graded_though_a_worker_is_killed(layout, cluster, tmp_path, out, toy):
    students = classes.generate_class()
    download = classes.write_download(tmp_path / "class.zip", students, layout)
    with cluster.workers(2) as workers:
        listening = {
            each.laddr.ip
            for process in [cluster.processes[0], *workers]
            for each in psutil.Process(process.pid).net_connections()
        }
        assert listening == {"127.0.0.1"}
        judge.grade(
            download,
            out,
            problems="total",
            problem_set=toy,
            scheduler=cluster.address,
            progress=after(classes.SIZE // 4, workers[0].kill),
        )
        assert [each.poll() for each in workers] == [-9, None]

    assert classes.grades_in(out) == classes.grades_due(students)
    written = json.loads((out / "results.json").read_text())["students"]
    machines = [judged["machine"] for each in written if (judged := each["work"][0]["judged"])]
    assert {(each["judge"], each["python"], "kernel" in each["layers"]) for each in machines} == {
        (VERSION, platform.python_version(), True)
    }


@pytest.mark.slow
def test_workers_add_repairs_to_stored_grades(cluster, grade, assignment_with):
    grade({"a": RIGHT, "b": WRONG})
    with cluster.workers(1):
        results = grade({}, assignment=assignment_with("line"), scheduler=cluster.address)
    assert (results.judged_now, results.warnings) == (1, ())
    assert results.students[1].work[0].judged.repair.lines == (2,)


def test_a_worker_with_another_version_is_refused(cluster, grade, out):
    with (
        cluster.workers(1, *OTHER_VERSION),
        pytest.raises(judge.InputError, match=r"cannot grade. It has Ripple Judge 0\.0\.0"),
    ):
        grade({"a": RIGHT, "b": WRONG}, scheduler=cluster.address)
    assert not (out / "grades.csv").exists()


@pytest.mark.slow
def test_a_weak_worker_is_refused_unless_allowed(cluster, grade, out):
    with cluster.workers(1, JUDGE_BACKEND="portable"):
        with pytest.raises(judge.InputError, match="--allow-weak-sandbox"):
            grade({"a": RIGHT, "b": WRONG}, scheduler=cluster.address)
        results = grade({}, scheduler=cluster.address, allow_weak_sandbox=True)
    assert classes.grades_in(out) == {"a": "100", "b": "0"}
    assert any("without the sandbox's kernel layer" in each for each in results.warnings)


@pytest.mark.slow
def test_losing_every_worker_leaves_blanks_for_the_next_run(cluster, grade, out, monkeypatch):
    monkeypatch.setattr(on_dask, "QUIET_SECONDS", 0.1)
    monkeypatch.setattr(on_dask, "WORKER_WAIT_SECONDS", 0.3)
    sources = {f"s{number}": f"{RIGHT}MARK = {number}\n" for number in range(30)}
    with cluster.workers(1) as (worker,):
        results = grade(sources, scheduler=cluster.address, progress=after(1, worker.kill))
    assert "no workers left" in results.warnings[0]
    assert set(classes.grades_in(out).values()) == {"100", ""}
    with pytest.raises(judge.InputError, match="has no workers"):
        grade({}, scheduler=cluster.address)

    assert grade({}).reused > 0
    assert set(classes.grades_in(out).values()) == {"100"}


def before_the_first_fetch(monkeypatch, action):
    """Acts when a file is judged, and its result is still only on the worker."""
    fetch, actions = distributed.Future.result, [action]

    def fetch_later(future, *arguments, **options):
        if actions:
            actions.pop()()
        return fetch(future, *arguments, **options)

    monkeypatch.setattr(distributed.Future, "result", fetch_later)
    monkeypatch.setattr(on_dask, "QUIET_SECONDS", 0.1)


@pytest.mark.slow
def test_a_result_lost_with_the_last_worker_is_left_blank(cluster, grade, out, monkeypatch):
    monkeypatch.setattr(on_dask, "WORKER_WAIT_SECONDS", 0.3)
    with cluster.workers(1) as (worker,):
        before_the_first_fetch(monkeypatch, lambda: (worker.kill(), worker.wait()))
        results = grade({"a": RIGHT, "b": WRONG}, scheduler=cluster.address)
    assert "no workers left" in results.warnings[0]
    assert classes.grades_in(out) == {"a": "", "b": ""}


@pytest.mark.slow
def test_a_lost_result_is_judged_again_by_a_new_worker(cluster, grade, out, monkeypatch):
    with contextlib.ExitStack() as workers:
        workers.enter_context(cluster.workers(1))
        before_the_first_fetch(monkeypatch, workers.close)
        has_workers = on_dask._has_workers

        def replaced_meanwhile(client):
            if not client.nthreads():
                workers.enter_context(cluster.workers(1))
            return has_workers(client)

        monkeypatch.setattr(on_dask, "_has_workers", replaced_meanwhile)
        grade({"a": RIGHT, "b": WRONG}, scheduler=cluster.address)
    assert classes.grades_in(out) == {"a": "100", "b": "0"}


def test_an_address_where_no_scheduler_listens_is_reported(grade, monkeypatch):
    monkeypatch.setattr(on_dask, "CONNECT_SECONDS", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        with pytest.raises(judge.InputError, match="No Dask scheduler answers"):
            grade({"a": RIGHT, "b": WRONG}, scheduler=f"127.0.0.1:{silent.getsockname()[1]}")
