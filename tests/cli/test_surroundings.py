"""Full disks, useless streams, no home, an ASCII locale and Ctrl-C: a cause, and a true status."""

import errno
import json
import os
import shutil
import stat
import subprocess
import sys
from pathlib import Path

import pytest

import judge
from tests.classroom.classes import grades_in, write_folder
from tests.support.command import JUDGE, run_judge
from tests.support.mishaps import run_judge_after
from tests.support.sets import SOLUTION

WRONG = "def total(numbers):\n    return -1\n"
NO_ROOM = os.strerror(errno.EFBIG)
ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
BROKEN_PIPE = "reader, writer = os.pipe(); os.close(reader); os.dup2(writer, 1)"
needs_dev_full = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")


@pytest.fixture(autouse=True)
def folder(tmp_path, toy_set, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(toy_set, "set")
    Path("right.py").write_text(SOLUTION)
    Path("wrong.py").write_text(WRONG)
    write_folder(tmp_path / "class", {"Zoë": SOLUTION, "名前": SOLUTION})


def everything(root=Path()):
    paths = (path for path in root.rglob("*") if "__pycache__" not in path.parts)
    return {path: path.is_file() and path.read_bytes() for path in paths}


def in_shell(line):
    command = ["sh", "-c", f'exec "$0" {line}', JUDGE]
    return subprocess.run(command, capture_output=True, text=True, timeout=300)


@pytest.mark.parametrize(
    ("line", "from_file"),
    [
        ("start total mine.py --set set", "mine.py"),
        ("new demo --set set", "demo/brute.py"),
        ("new demo --set course/week-1", "demo/brute.py"),
        ("explain -p knight-moves", "explained.html"),
        ("explain -p knight-moves --out wrong.py --force", "wrong.py"),
        ("verify unfinished --junit reports/junit.xml", "junit.xml"),
        ("export gradescope -p total --set set --out wrong.py --force", "wrong.py"),
    ],
)
def test_a_full_disk_is_named_and_changes_no_file(line, from_file):
    Path("unfinished/problems").mkdir(parents=True)
    Path("unfinished/problems/empty.yaml").touch()
    before = everything()
    done = run_judge_after(f"at('open', {from_file!r}, fill_disk)", *line.split())
    assert (done.returncode, NO_ROOM in done.stderr) == (2, True), done.stderr
    assert everything() == before


@pytest.mark.parametrize(
    "point", [("open", ".seed.json."), ("sqlite3.connect", "state"), ("open", ".grades.csv.")]
)
def test_grading_goes_on_once_a_full_disk_has_room(point):
    line = "grade class --out out -p total --set set"
    done = run_judge_after(f"at(*{point}, fill_disk)", *line.split())
    assert done.returncode == 2
    assert NO_ROOM in done.stderr and "Make room" in done.stderr
    # The sheet for marks is the instructor's, and no result. It is written first, and whole.
    sheet = Path("out/hand-marks.csv")
    assert {*Path("out").glob("*.csv"), *Path("out").glob("*.tmp")} <= {sheet}

    assert judge.grade("class", "out", problems="total", problem_set="set").warnings == ()
    grades = grades_in(Path("out"))
    assert set(grades.values()) == {"100"}
    rows = sheet.read_text("utf-8-sig").splitlines()[1:]
    assert [row.partition(",")[0] for row in rows] == list(grades)


def test_a_full_disk_costs_no_verdict(monkeypatch):
    monkeypatch.setenv("JUDGE_HOME", "home")
    done = run_judge_after("fill_disk()", "submit", "right.py", "--set", "set", "--json")
    assert (done.returncode, done.stderr) == (0, "")
    assert f"{NO_ROOM}. Make room" in json.loads(done.stdout)["notes"][-1]


def test_a_forced_page_keeps_its_link_and_its_mode():
    Path("wrong.py").chmod(0o600)
    Path("link.html").symlink_to("wrong.py")
    judge.explain(problem="knight-moves", out="link.html", force=True)
    assert Path("wrong.py").read_bytes().startswith(b"<!doctype html>")
    assert stat.S_IMODE(Path("wrong.py").stat().st_mode) == 0o600


def test_a_forced_page_can_go_down_a_pipe():
    done = run_judge("explain", "-p", "knight-moves", "--out", "/dev/fd/1", "--force")
    assert (done.returncode, done.stdout[:15]) == (0, "<!doctype html>")


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("run right.py --set set >&-", 0, "Standard output is closed"),
        ("run right.py --set set 2>&-", 0, ""),
        ("run wrong.py --set set <&- >&- 2>&-", 1, ""),
        ("run none.py 2>&-", 2, ""),
        ("solution far-knight 0>/dev/null", 2, "Add --yes"),
        *(
            pytest.param(*each, marks=needs_dev_full)
            for each in [
                ("run right.py --set set >/dev/full", 2, os.strerror(errno.ENOSPC)),
                ("--help >/dev/full", 2, "Standard output cannot be written"),
                ("--no-such-option 2>/dev/full", 2, ""),
            ]
        ),
    ],
)
def test_a_useless_stream_leaves_the_status_true(line, status, said):
    done = in_shell(line)
    assert (done.returncode, said in done.stderr) == (status, True), done.stderr
    assert len(done.stderr.splitlines()) <= 2


def test_no_socket_takes_the_number_of_a_closed_stream():
    setup = """
def look():
    null = os.stat(os.devnull)
    os._exit(50 + sum(os.path.samestat(os.fstat(each), null) for each in range(3)))
os.closerange(0, 3)
sys.stdin = sys.stdout = sys.stderr = None
at("subprocess.Popen", "", look)
"""
    assert run_judge_after(setup, "run", "right.py", "--set", "set").returncode == 53


@pytest.mark.parametrize(
    ("line", "status"), [("run right.py", 0), ("submit wrong.py", 1), ("run right.py --watch", 2)]
)
def test_a_reader_that_has_left_is_no_fault(line, status):
    done = run_judge_after(BROKEN_PIPE, *line.split(), "--set", "set")
    assert (done.returncode, done.stderr) == (status, "")


@pytest.mark.parametrize(
    ("line", "own_home", "status"),
    [("submit right.py", "", 0), ("hint lock", "~/judge", 0), ("progress", "", 2)],
)
def test_without_a_home_only_the_history_is_missed(line, own_home, status, monkeypatch):
    for name in "HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("JUDGE_HOME", own_home)
    before = everything()
    no_entry = "import pwd; pwd.getpwuid = {}.__getitem__"
    own_set = [] if "lock" in line else ["--set", "set"]
    done = run_judge_after(no_entry, *line.split(), *own_set, "--json")
    assert done.returncode == status
    assert "no home folder. Set JUDGE_HOME" in done.stdout + done.stderr
    assert everything() == before


def test_an_ascii_locale_takes_any_name():
    Path("set").rename("Übung")
    Path("week.yaml").write_bytes("format: 1\nset: Übung\nproblems: [{id: total}]\n".encode())
    line = "grade class --out notés --assignment week.yaml"
    done = run_judge(*line.split(), env=os.environ | ASCII, encoding="utf-8")
    assert (done.returncode, done.stderr, "notés/grades.csv" in done.stdout) == (0, "", True)
    assert sorted(os.listdir("notés/feedback")) == ["Zoë.html", "名前.html"]


def test_pages_have_the_same_names_from_python_in_an_ascii_locale():
    script = "import judge; judge.grade('class', 'out', problems='total', problem_set='set')"
    subprocess.run([sys.executable, "-c", script], env=os.environ | ASCII, check=True)
    assert sorted(os.listdir("out/feedback")) == ["Zoë.html", "名前.html"]


@pytest.mark.parametrize(
    "setup",
    [
        "at('import', 'judge.cli.interrupts', press_ctrl_c)",
        "at('import', 'click', press_ctrl_c)",
        # Python 3.11 wraps this one in a RuntimeError.
        "named = type('Named', (), {'__set_name__': press_ctrl_c})()\n"
        "at('import', 'click', lambda: type('Owner', (), {'field': named}))",
        "at('import', 'msgspec', type('Finalised', (), {'__del__': press_ctrl_c}))",
        "import click; click.Group.parse_args = press_ctrl_c",
    ],
    ids=["first import", "later import", "making a class", "in a finaliser", "parsing"],
)
def test_ctrl_c_at_start_up_is_quiet(setup):
    done = run_judge_after(setup, "run", "right.py", "--set", "set")
    assert (done.returncode, done.stdout, done.stderr) == (130, "", "")


def test_ctrl_c_leaves_no_half_of_a_problem():
    before = everything()
    done = run_judge_after("at('open', 'demo/brute.py', press_ctrl_c)", "new", "demo")
    assert (done.returncode, everything()) == (130, before)


@pytest.mark.parametrize(("debug", "said"), [("", "judge itself failed"), ("1", "Traceback")])
def test_a_broken_pipe_of_the_judges_own_is_its_fault(debug, said, monkeypatch):
    monkeypatch.setenv("JUDGE_DEBUG", debug)
    setup = "import judge\ndef fail(): raise BrokenPipeError(32, '')\njudge.schema = fail"
    done = run_judge_after(setup, "schema")
    assert (done.returncode, said in done.stderr) == (3, True)
