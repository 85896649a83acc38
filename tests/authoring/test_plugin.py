"""The pytest plugin, in a pytest of its own."""

import os
import subprocess
import sys

import pytest

from tests.authoring.sound_set import SPEC, add, place, swap, write_files


def run_pytest(folder, *arguments):
    # Other plugins would only slow its start.
    return subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "ripple_judge", *arguments],
        cwd=folder,
        env={**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": ""},
        capture_output=True,
        text=True,
        timeout=300,
    )


def test_it_is_off_by_default(tmp_path):
    assert "no tests ran" in run_pytest(write_files(tmp_path)).stdout


def test_each_check_is_a_test_even_in_a_folder_that_pytest_skips(tmp_path):
    write_files(tmp_path / "build")
    listed = run_pytest(tmp_path, "--judge-set=build", "--co", "-m", "not judge_mutants").stdout
    assert f"build/{SPEC}::bounds" in listed
    assert "16/17 tests collected" in listed


def test_a_broken_check_fails_and_a_warning_only_when_strict(tmp_path):
    stale = add(SPEC, "equivalent_mutants: [{reason: Gone., mutants: [return 7]}]\n")
    root = write_files(tmp_path / "set", swap(SPEC, "max: 9", "max: 10"), stale)
    (tmp_path / "elsewhere").mkdir()
    arguments = [tmp_path / "elsewhere", "--judge-set=../set", "-k", "bounds or mutants"]
    lenient, strict = run_pytest(*arguments), run_pytest(*arguments, "--judge-strict")
    assert (lenient.returncode, strict.returncode) == (1, 1)
    assert "{}:{}: No case reaches".format(*place(root, SPEC, "max: 10")) in lenient.stdout
    assert "1 failed, 1 passed" in lenient.stdout and "ProblemWarning" in lenient.stdout
    assert "2 failed" in strict.stdout


@pytest.mark.slow
def test_advice_is_shown_and_fails_only_when_pedantic(tmp_path):
    arguments = [write_files(tmp_path), "--judge-set=.", "-k", "seeds", "-W", "error"]
    strict = run_pytest(*arguments, "--judge-strict")
    pedantic = run_pytest(*arguments, "--judge-pedantic")
    assert (strict.returncode, pedantic.returncode) == (0, 1)
    assert all("The length of `numbers` reaches 6" in run.stdout for run in (strict, pedantic))


def test_a_folder_that_is_no_set_is_a_usage_error(tmp_path):
    done = run_pytest(tmp_path, "--judge-set=.")
    assert done.returncode == 4
    assert "is not a problem set" in done.stderr
