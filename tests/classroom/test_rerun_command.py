"""The command in the class report runs as printed."""

import html
import json
import os
import re
import subprocess
import sysconfig

import pytest

from tests.classroom.classes import KINDS
from tests.classroom.toy import write_toy

PARTLY = KINDS["wrong when long"].source


@pytest.mark.parametrize(
    ("source", "policy"),
    [(PARTLY, True), pytest.param(f"import os\nos.sep\n{PARTLY}", False, marks=pytest.mark.slow)],
    ids=["policy on", "policy off"],
)
def test_it_finds_the_same_failure_from_any_folder(
    source, policy, grade, out, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    write_toy(tmp_path / "our  set's <1>")
    results = grade({"a": source, "b": source}, problem_set="our  set's <1>", policy=policy)
    printed = re.search(r'id="rerun">(.*?)</pre>', (out / "index.html").read_text(), re.S)[1]
    (tmp_path / "class/FILE").write_text(source)

    done = subprocess.run(
        f"{html.unescape(printed)} --json",
        shell=True,
        cwd=tmp_path / "class",
        env=os.environ | {"PATH": sysconfig.get_path("scripts")},
        capture_output=True,
    )

    calls = [case["call"]["args"] for case in json.loads(done.stdout)["cases"] if case["call"]]
    assert calls == [results.students[0].work[0].judged.failures[0].args]
