"""Follows the authoring guide as a reader would."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from tests.support.command import JUDGE
from tests.support.sets import REPOSITORY

BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
FILE_HEADING = re.compile(r"# (\S+)(, at the end)?\n")


@pytest.mark.slow
def test_the_guide_leads_to_a_pedantic_pass(tmp_path):
    environment = {**os.environ, "PATH": f"{Path(JUDGE).parent}{os.pathsep}{os.environ['PATH']}"}
    guide = (REPOSITORY / "docs" / "authoring.md").read_text(encoding="utf-8")
    runs = []
    for language, text in BLOCK.findall(guide):
        if language == "sh":
            options = {"cwd": tmp_path, "env": environment, "text": True, "timeout": 300}
            runs.append(subprocess.run(["sh", "-ec", text], capture_output=True, **options))
        elif language == "text":
            for excerpt in text.split("...\n"):
                assert " ".join(excerpt.split()) in " ".join(runs[-1].stdout.split())
        else:
            heading = FILE_HEADING.match(text)
            with (tmp_path / heading[1]).open("a" if heading[2] else "w", encoding="utf-8") as file:
                file.write(text[heading.end() :])
    assert [run.returncode for run in runs] == [0, 0, 1, 0], runs[-1].stdout
    assert "--pedantic" in runs[-1].args[-1]
