"""A program written against a release keeps working."""

import subprocess
import sys

import pytest

from tests.released import interface
from tests.released.pin import SAMPLES
from tests.support.sets import REPOSITORY

RELEASES = sorted(SAMPLES.iterdir())


@pytest.fixture(scope="module")
def present(tmp_path_factory, shared_cache):
    folder = tmp_path_factory.mktemp("interface")
    (folder / "home").mkdir()
    (folder / "home/cache").symlink_to(shared_cache)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUDGE_HOME", str(folder / "home"))
        return {
            *interface.python_interface(),
            *interface.command_line(),
            *interface.json_output(folder, REPOSITORY),
        }


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
@pytest.mark.slow
def test_every_function_flag_and_key_is_still_there(release, present):
    pinned = (release / "interface.txt").read_text().splitlines()
    assert [line for line in pinned if line not in present] == []


def test_the_pytest_plugin_keeps_its_options_and_markers():
    options = ["--judge-set", RELEASES[0] / "set", "--judge-strict", "--judge-seed", "3"]
    command = [sys.executable, "-m", "pytest", "--collect-only", "-q", *options]
    selection = ["-m", "judge_mistakes or judge_mutants", RELEASES[0] / "set/problems"]
    listed = subprocess.run([*command, *selection], capture_output=True, text=True).stdout
    assert "pinned.yaml::mistakes" in listed and "pinned.yaml::mutants" in listed
