"""The guest's cache, and the processes that run it."""

import shutil
import signal
import threading

import psutil
import pytest

from judge.engine import Engine
from judge.errors import JudgeError
from judge.sandbox.backend import Cancelled
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.wasm import guest_files, steps
from judge.storage.cache import Cache
from judge.storage.database import hold_lock
from tests.support.processes import ENDLESS, is_alive, judge_at_work, wait_until
from tests.support.sets import SPEC, write_set
from tests.wasm.calls import outcome_of, value_of

pytestmark = pytest.mark.slow


def runtimes():
    children = filter(is_alive, psutil.Process().children())
    return {each for each in children if "wasm.runtime" in " ".join(each.cmdline())}


def copy_guest(source, target, pattern="*.comp*"):
    target.mkdir(exist_ok=True)
    return [target / shutil.copy(each, target) for each in source.glob(pattern)]


def test_a_judge_waits_for_another_that_is_building(guest_folder, tmp_path):
    (tmp_path / "wasm").mkdir()
    told, values = [], []
    with Engine(Sandbox(Cache(tmp_path), progress=told.append)) as engine:
        waiter = threading.Thread(target=lambda: values.append(value_of(engine, "return 1")))
        with hold_lock(tmp_path / "wasm/.lock", ""):
            waiter.start()
            wait_until(lambda: told)
            copy_guest(guest_folder, tmp_path / "wasm")
        waiter.join()
    assert (set(told), values) == ({steps.WAITING}, [1])


@pytest.mark.parametrize(
    ("damaged", "step"), [("*.compiled.*", steps.COMPILING), ("*.comp*", steps.BUILDING)]
)
def test_a_damaged_file_is_made_again_and_never_run(damaged, step, guest_folder, tmp_path):
    copy_guest(guest_folder, tmp_path / "wasm")
    for path in (tmp_path / "wasm").glob(damaged):
        with path.open("r+b") as file:
            file.seek(1 << 20)
            file.write(b"damage")
    told, before = [], runtimes()

    def give_up(status):
        told.append(status)
        engine.close()

    with Engine(Sandbox(Cache(tmp_path), progress=give_up)) as engine, pytest.raises(Cancelled):
        value_of(engine, "return 1")
    assert (told, runtimes()) == ([step], before)


def test_the_key_covers_every_source():
    files = guest_files.sources()
    key = guest_files.key_of(files)
    for name in (
        *("judge/sandbox/inside/guest/native.wat", "judge/sandbox/inside/child.py"),
        *("judge/calling/nodes.py", "RestrictedPython/transformer.py"),
    ):
        assert guest_files.key_of(files | {name: files[name] + b" "}) != key


def test_a_guest_that_cannot_be_built_says_why(tmp_path):
    (tmp_path / "wasm/.lock").mkdir(parents=True)
    with (
        Engine(Sandbox(Cache(tmp_path))) as engine,
        pytest.raises(JudgeError, match=r"did not start \(The lock .*\.lock"),
    ):
        value_of(engine, "return 1")


def test_a_runtime_that_has_died_is_replaced(engine):
    outcome_of(engine, "pass")
    assert runtimes()
    for each in runtimes():
        each.kill()
    assert value_of(engine, "return 1") == 1


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_ending_the_judge_ends_its_runtimes(ending, solution, tmp_path):
    problems = write_set(tmp_path / "set", SPEC.replace("cpu_seconds: 0.5", "cpu_seconds: 100"))
    with judge_at_work("submit", solution(ENDLESS), "--set", problems) as (started, family, _):
        started.send_signal(ending)
        _, errors = started.communicate(timeout=30)
    wait_until(lambda: not any(map(is_alive, family)), seconds=10)
    assert (started.returncode, errors) == (130 if ending == signal.SIGINT else -9, b"")
