"""Printed commands, pasted into real shells. tests/windows has cmd.exe."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge import shell
from tests.support.command import JUDGE, run_judge
from tests.support.pasting import AWKWARD_TEXT, AWKWARD_WORDS, WRONG, printed_rerun, write_text_set

POWERSHELL = os.environ.get("JUDGE_POWERSHELL") or shutil.which("pwsh")
needs_powershell = pytest.mark.skipif(not POWERSHELL, reason="needs pwsh, or JUDGE_POWERSHELL")
ECHO = [sys.executable, "-S", "-c", "import json, sys; print(json.dumps(sys.argv[1:]))"]
# A file's name may hold these too, though not on Windows.
POSIX_WORDS = ['say "hi".py', "a*?.py", "a|b<c>.py"]


def in_bash(line):
    """With `!` expanded, as at a prompt."""
    script = f"set -H -o history\n{line}\n"
    return subprocess.run(["bash"], input=script, capture_output=True, text=True, timeout=300)


def in_powershell(line, passing="Standard"):
    script = f"$PSNativeCommandArgumentPassing = '{passing}'; {line}; exit $LASTEXITCODE"
    command = [POWERSHELL, "-NoProfile", "-NonInteractive", "-Command", script]
    options = {"POWERSHELL_TELEMETRY_OPTOUT": "1", "POWERSHELL_UPDATECHECK": "Off"}
    return subprocess.run(
        command, capture_output=True, text=True, timeout=300, env=os.environ | options
    )


def echoing(words, kind):
    return " ".join(shell.quote(word, kind) for word in ECHO + words)


def test_bash_gives_back_every_word():
    words = AWKWARD_WORDS + POSIX_WORDS
    assert json.loads(in_bash(echoing(words, "posix")).stdout) == words


@needs_powershell
@pytest.mark.slow
@pytest.mark.parametrize("passing", ["Standard", "Legacy"])
def test_powershell_gives_back_every_word(passing):
    """`Legacy` passes arguments as Windows PowerShell 5.1 does."""
    words = AWKWARD_WORDS + POSIX_WORDS * (passing == "Standard")
    done = in_powershell(f"& {echoing(words, 'powershell')}", passing)
    assert list(map(Path, json.loads(done.stdout))) == [
        Path(f"{word}." if " " in word and word.endswith("\\") else word) for word in words
    ]


@given(st.recursive(st.text() | st.integers() | st.none(), st.lists, max_leaves=5))
def test_a_case_is_printed_alike_for_every_shell(value):
    text = shell.single_quoted_json({"x": value})
    assert {shell.quote(text, kind) for kind in ("posix", "cmd", "powershell")} == {f'"{text}"'}
    assert json.loads(text.replace("'", '"')) == {"x": value}


@pytest.mark.parametrize(
    "paste",
    [
        in_bash,
        pytest.param(
            lambda line: in_powershell(line, "Legacy"), marks=[needs_powershell, pytest.mark.slow]
        ),
    ],
    ids=["bash", "powershell"],
)
def test_the_rerun_command_runs_the_same_case(paste, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{Path(JUDGE).parent}{os.pathsep}{os.environ['PATH']}")
    write_text_set(Path("Zoë's set (1)"))
    # A dollar sign is quoted for whichever shell started the judge.
    Path("$HOME & co.py").write_text(WRONG)
    first = paste("judge submit '$HOME & co.py' --set \"Zoë's set (1)\"")
    again = paste(f"{printed_rerun(first.stdout)} --json")
    assert again.returncode == 1, again.stderr
    assert json.loads(again.stdout)["cases"][0]["call"]["args"] == {"text": AWKWARD_TEXT}


def test_a_pipe_in_cp1252_loses_nothing(solution, toy_set):
    file = solution("def total(numbers):\n    print('é名')\n    return -1\n")
    narrow = os.environ | {"PYTHONIOENCODING": "cp1252"}
    text = run_judge("run", file, "--set", toy_set, env=narrow, encoding="cp1252").stdout
    assert "x Wrong answer" in text and "| é\\u540d" in text and "?" not in text
