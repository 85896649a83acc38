"""A verification in the forms that CI systems read."""

import itertools
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.etree import ElementTree

from judge.authoring.findings import Finding, Verification
from judge.report.text import inert

MESSAGE_ESCAPES = {ord("%"): "%25", ord("\r"): "%0D", ord("\n"): "%0A"}
PROPERTY_ESCAPES = {**MESSAGE_ESCAPES, ord(":"): "%3A", ord(","): "%2C"}


def findings_text(findings: Sequence[Finding]) -> str:
    return inert("\n".join(f"{each.file}:{each.line}: {_message(each)}" for each in findings))


def github_annotations(result: Verification) -> Iterator[str]:
    workspace = Path(os.environ.get("GITHUB_WORKSPACE", ".")).resolve()
    for finding in dict.fromkeys(result.findings + result.advice):
        path = Path(finding.file).resolve()
        file = path.relative_to(workspace) if path.is_relative_to(workspace) else path
        if finding.severity == "advice":
            level = "error" if result.pedantic else "notice"
        else:
            level = "error" if result.strict else finding.severity
        place = f"file={inert(file.as_posix()).translate(PROPERTY_ESCAPES)},line={finding.line}"
        yield f"::{level} {place}::{inert(_message(finding)).translate(MESSAGE_ESCAPES)}"


def junit_xml(result: Verification) -> bytes:
    root = ElementTree.Element("testsuites", name="judge verify")
    for problem, checks in itertools.groupby(result.checks, lambda check: check.problem):
        name = inert(problem or "set")
        suite = ElementTree.SubElement(root, "testsuite", name=name, errors="0")
        for check in checks:
            case = ElementTree.SubElement(
                suite, "testcase", classname=name, name=check.name, time=str(check.seconds)
            )
            text = findings_text(check.findings + check.advice)
            if failures := check.failures(result.strict, result.pedantic):
                failure = ElementTree.SubElement(case, "failure", message=inert(failures[0].cause))
                failure.text = text
            elif check.skipped:
                ElementTree.SubElement(case, "skipped", message=check.skipped)
            elif text:
                ElementTree.SubElement(case, "system-out").text = text
        for total, path in ("tests", "*"), ("failures", "*/failure"), ("skipped", "*/skipped"):
            suite.set(total, str(len(suite.findall(path))))
    # Jenkins's schema allows `skipped` only on each suite.
    for total in "tests", "failures", "errors":
        root.set(total, str(sum(int(suite.attrib[total]) for suite in root)))
    ElementTree.indent(root)
    xml: bytes = ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
    return xml


def _message(finding: Finding) -> str:
    return f"{finding.cause}\n{finding.paste}" if finding.paste else finding.cause
