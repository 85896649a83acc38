"""A verification as terminal text."""

import itertools

from judge.authoring.findings import Check, Finding, Strength, Verification
from judge.grading.results import Verdict
from judge.report.text import indented, paint, prose
from judge.report.verdict_text import mark

COLOURS = {"error": "red", "warning": "yellow", "advice": "cyan"}


def render_verification(result: Verification) -> str:
    lines = [paint(f"{each.file}: {each.change}") for each in result.fixes]
    for problem, checks in itertools.groupby(result.checks, lambda check: check.problem):
        lines += _problem(problem or "the set", list(checks), result)
    findings = dict.fromkeys(result.findings)
    errors = sum(each.severity == "error" for each in findings)
    counts = f"{_counted(errors, 'error')}, {_counted(len(findings) - errors, 'warning')}"
    ruling = paint("Passed", "green", bold=True) if result.ok else paint("Failed", "red", bold=True)
    lines.append("")
    if advice := dict.fromkeys(result.advice):
        lines.append(f"{_counted(len(advice), 'piece')} of advice, which --pedantic fails on")
    return "\n".join([*lines, f"{ruling}: {counts}" + f", seed {result.seed}" * bool(result.seed)])


def render_finding(finding: Finding, check: str) -> list[str]:
    severity = paint(finding.severity, COLOURS[finding.severity])
    place = paint(f"{finding.file}:{finding.line}", bold=True)
    paste = indented(finding.paste, " " * 6, "cyan") if finding.paste else []
    return [
        f"  {place}: {severity} {paint(f'[{check}]', dim=True)}",
        *prose(finding.cause, "    "),
        *paste,
    ]


def _problem(name: str, checks: list[Check], result: Verification) -> list[str]:
    failed = any(
        check.failures(result.strict, result.pedantic) or check.skipped for check in checks
    )
    cost = f"{_counted(len(checks), 'check')}, {sum(check.seconds for check in checks):.1f} s"
    cost = "unchanged since it passed" if all(check.unchanged for check in checks) else cost
    sign = mark(Verdict.JUDGE_ERROR if failed else Verdict.ACCEPTED)
    lines = [f"{sign} {paint(name, bold=True)}  {paint(cost, dim=True)}"]
    shown: set[Finding] = set()
    for check in checks:
        # One broken function can stop several checks.
        for finding in check.findings + check.advice:
            lines += [] if finding in shown else render_finding(finding, check.name)
            shown.add(finding)
        lines += _strength(check.strength) if check.strength else []
    for reason in dict.fromkeys(check.skipped for check in checks if check.skipped):
        names = ", ".join(check.name for check in checks if check.skipped == reason)
        lines.append("  " + paint(f"Not run, since {reason}: {names}", dim=True))
    return lines


def _strength(strength: Strength) -> list[str]:
    equivalent = strength.possibly_equivalent
    parts = [f"{strength.killed} killed", f"{strength.timed_out} timed out"]
    parts += [f"{strength.not_compiled} did not compile"] * bool(strength.not_compiled)
    parts += [f"{len(equivalent)} possibly equivalent", _counted(strength.gaps, "gap")]
    listed = (f"    line {each.line}: {each.mutant}" for each in equivalent)
    return [f"  Mutants: {', '.join(parts)}", *(paint(line, dim=True) for line in listed)]


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
