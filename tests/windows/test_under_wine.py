"""The installed wheel on a Windows Python. docs/platforms.md says what Wine cannot show."""

import json
import shutil
from pathlib import Path

import psutil
import pytest

from judge import shell
from tests.support.pasting import AWKWARD_TEXT, AWKWARD_WORDS, WRONG, printed_rerun, write_text_set
from tests.support.processes import is_alive, wait_until
from tests.support.sets import CASES, REPOSITORY, SOLUTION, SPEC, write_set
from tests.windows.wine import PYTHON, Windows, windows_path

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not PYTHON, reason="JUDGE_WINDOWS_PYTHON names no Windows Python: run .ci/check-windows"
    ),
]
# Wine gives the judge's own CPU time as a child's, so a short limit means nothing there.
PATIENT = SPEC.replace("cpu_seconds: 0.5", "cpu_seconds: 100, problem_code_seconds: 100")
FROM_ONE = """\
def total(numbers):
    result = 0
    for at in range(1, len(numbers)):
        result += numbers[at]
    return result
"""


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    folder = tmp_path_factory.mktemp("windows") / "Zoë's work"
    write_set(folder / "set", PATIENT)
    (folder / "right.py").write_text(SOLUTION, newline="\r\n")
    (folder / "wrong.py").write_text(FROM_ONE, newline="\r\n")
    return Windows(folder)


def test_doctor(windows):
    done = windows.judge("doctor", "--json")
    checkup = json.loads(done.stdout)
    assert (done.returncode, checkup["ok"], checkup["backend"]) == (0, True, "portable")
    assert checkup["platform"].startswith("Windows")


def test_a_right_answer_to_a_bundled_problem(windows):
    shutil.copy(REPOSITORY / "reference/two-sum/solution.py", windows.folder / "two_sum.py")
    done = windows.judge("submit", "two_sum.py")
    assert (done.returncode, "✓ Accepted" in done.stdout) == (0, True), done


def test_a_wrong_answer_can_be_run_again_in_cmd(windows):
    write_text_set(windows.folder / "a & b" / "set (1)")
    # Were the name taken as a pattern, it would match the second file.
    (windows.folder / "$mine [1].py").write_text(WRONG)
    (windows.folder / "$mine 1.py").write_text("def length(text):\n    return len(text)\n")
    first = windows.in_cmd('judge submit "$mine [1].py" --set "a & b\\set (1)"')
    assert (first.returncode, "✗ Wrong answer" in first.stdout) == (1, True), first
    again = windows.in_cmd(f"{printed_rerun(first.stdout)} --json")
    assert again.returncode == 1, again
    assert json.loads(again.stdout)["cases"][0]["call"]["args"] == {"text": AWKWARD_TEXT}


def test_cmd_gives_back_every_word(windows):
    echo = [windows_path(PYTHON), "-c", "import json, sys; print(json.dumps(sys.argv[1:]))"]
    done = windows.in_cmd(" ".join(shell.quote(word, "cmd") for word in echo + AWKWARD_WORDS))
    assert json.loads(done.stdout) == AWKWARD_WORDS


def test_explain(windows):
    done = windows.judge("explain", "wrong.py", "--set", "set", "--out", "run.html")
    assert done.returncode == 0, done
    assert "result += numbers[at]" in (windows.folder / "run.html").read_text(encoding="utf-8")


def test_debug(windows):
    arguments = "debug", "wrong.py", "--set", "set", "--args", "numbers = [4, 5]"
    done = windows.judge(*arguments, typed="p numbers[0] * 1111\nc\n")
    assert "4444" in done.stdout, done


def test_a_new_problem_verifies_by_the_printed_command(windows):
    made = windows.judge("new", "best-trade", "--set", "my set")
    done = windows.in_cmd(made.stdout.rpartition("then: ")[2].strip())
    assert done.returncode == 0, done


def test_a_file_is_replaced_once_its_reader_has_closed_it(windows):
    script = """
import pathlib, time
from judge.storage.files import write_atomically
path = pathlib.Path("held.txt")
path.write_bytes(b"old")
reader = path.open()
time.sleep = lambda seconds: print("waited", reader.close())
write_atomically(path, b"new")
print(path.read_text())
"""
    assert windows.python(script).stdout.split() == ["waited", "None", "new"]


def test_a_reader_that_has_left_is_no_fault(windows):
    script = """
import os, subprocess, sys
reader, writer = os.pipe()
os.close(reader)
sys.exit(subprocess.call([sys.executable, "-m", "judge", "--help"], stdout=writer))
"""
    done = windows.python(script)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("stuck", ["spawned", "process_main"])
def test_killing_the_judge_ends_a_helper_that_is_stuck_in_a_builtin(stuck, windows, tmp_path):
    endless = "    sum(range(10**15))\n"
    cases = f"{CASES}\n\ndef large(rng):\n{endless}    yield\n" if stuck != "spawned" else CASES
    write_set(tmp_path, PATIENT, cases=cases)
    file = tmp_path / "mine.py"
    file.write_text(f"def total(numbers):\n{endless}" if stuck == "spawned" else SOLUTION)
    installation = windows_path(Path(PYTHON).parent)

    def is_stuck(process):
        """Wine's processes are not each other's children, so they are found by their commands."""
        line = " ".join(process.info["cmdline"] or ())
        return (
            line.startswith(installation) and stuck in line and process.info["cpu_times"].user > 2
        )

    command = "-m", "judge", "submit", windows_path(file), "--set", windows_path(tmp_path)
    with windows.start(PYTHON, *command) as judge:
        try:
            busy, *_ = wait_until(
                lambda: list(filter(is_stuck, psutil.process_iter(["cmdline", "cpu_times"]))), 120
            )
        finally:
            judge.kill()
        try:
            wait_until(lambda: not is_alive(busy))
        finally:
            if is_alive(busy):
                busy.kill()
