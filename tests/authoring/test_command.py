"""What `judge verify` gives to people and to CI."""

import json
import os
from xml.etree import ElementTree

import pytest

from judge.authoring.findings import Check, Finding, Verification
from judge.report.verification_ci import github_annotations, junit_xml
from judge.report.verification_text import render_verification
from tests.authoring.sound_set import SPEC, add, place, swap, write_files
from tests.support.command import run_judge

STALE_RECORD = add(SPEC, "equivalent_mutants: [{reason: Gone., mutants: [return 7]}]\n")
# What Jenkins's junit-10 schema requires, and what else it allows that a verification could use.
JENKINS_ATTRIBUTES = {
    "testsuites": (set(), {"name", "time", "tests", "failures", "errors"}),
    "testsuite": ({"name", "tests", "failures", "errors"}, {"time", "skipped"}),
    "testcase": ({"name"}, {"time", "classname"}),
    "failure": (set(), {"type", "message"}),
    "skipped": (set(), {"type", "message"}),
    "system-out": (set(), set()),
}


def verification(finding, strict=False):
    checks = (Check("tally", "mutants", (finding,), 0.1),)
    return Verification(ok=not strict, strict=strict, seed=0, checks=checks)


@pytest.mark.parametrize(
    ("options", "status", "ruling"), [([], 0, "Passed"), (["--strict"], 1, "Failed")]
)
def test_only_strict_fails_on_a_warning(tmp_path, options, status, ruling):
    done = run_judge("verify", *options, cwd=write_files(tmp_path, STALE_RECORD))
    line = place(tmp_path, SPEC, "return 7")[1]
    assert (done.returncode, done.stderr) == (status, "")
    assert f"{SPEC}:{line}: warning [mutants]" in done.stdout
    assert "advice [seeds]" in done.stdout and "pieces of advice" in done.stdout
    assert done.stdout.endswith(f"{ruling}: 0 errors, 1 warning\n")


def test_json_junit_and_annotations_tell_of_the_same_error(tmp_path):
    root = write_files(tmp_path / "set", swap(SPEC, "[0]", "[]"))
    line = place(root, SPEC, "[]")[1]
    environment = {**os.environ, "GITHUB_ACTIONS": "true", "GITHUB_WORKSPACE": str(tmp_path)}
    done = run_judge("verify", "--json", "--junit", "out/v.xml", cwd=root, env=environment)
    result = json.loads(done.stdout)
    (finding,) = [each for check in result["checks"] for each in check["findings"]]
    assert (done.returncode, result["ok"]) == (1, False)
    assert (finding["severity"], finding["file"], finding["line"]) == ("error", SPEC, line)
    assert done.stderr == f"::error file=set/{SPEC},line={line}::{finding['cause']}\n"

    suites = ElementTree.parse(root / "out/v.xml").getroot()
    assert suites.find("*/*[@name='constraints']/failure").get("message") == finding["cause"]
    skipped = sum(bool(check["skipped"]) for check in result["checks"])
    assert [int(suites.get(name)) for name in ("tests", "failures")] == [len(result["checks"]), 1]
    assert sum(int(suite.get("skipped")) for suite in suites) == skipped
    for element in suites.iter():
        required, optional = JENKINS_ATTRIBUTES[element.tag]
        assert required <= element.attrib.keys() <= required | optional


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["reference"], "is not a problem set"),
        (["--problem", "taly"], "Did you mean `tally`?"),
        ([".", "--set", "."], "not both"),
        (["--junit", "problems"], "cannot be written"),
    ],
)
def test_bad_usage_exits_with_2(tmp_path, arguments, complaint):
    done = run_judge("verify", *arguments, cwd=write_files(tmp_path, swap(SPEC, "[0]", "[]")))
    assert done.returncode == 2
    assert complaint in done.stderr


@pytest.mark.parametrize(("strict", "level"), [(False, "warning"), (True, "error")])
def test_an_annotation_is_one_escaped_line(monkeypatch, strict, level):
    monkeypatch.delenv("GITHUB_WORKSPACE", raising=False)
    finding = Finding("warning", "a,b:c%.py", 3, "100%\r\n::error::\x1b", "- a: 1")
    assert list(github_annotations(verification(finding, strict))) == [
        f"::{level} file=a%2Cb%3Ac%25.py,line=3::100%25\\r%0A::error::\\x1b%0A- a: 1"
    ]


@pytest.mark.parametrize(("strict", "element"), [(False, "system-out"), (True, "failure")])
def test_junit_stays_well_formed(strict, element):
    finding = Finding("warning", "a.py", 3, "<&\x00\ud800>", "- a: 1")
    suites = ElementTree.fromstring(junit_xml(verification(finding, strict)))
    assert suites.find(f"*/*/{element}").text == "a.py:3: <&\\x00\\ud800>\n- a: 1"


def test_wrapping_leaves_a_path_whole():
    path = "reference/" + "long-" * 30 + "id/brute.py"
    assert path in render_verification(verification(Finding("error", "a", 1, f"{path} is gone.")))
