"""The records of a verification. They are public, and `--json` prints them as they are."""

from typing import Literal

from judge.grading.results import Record

Severity = Literal["error", "warning", "advice"]


class Finding(Record, frozen=True):
    severity: Severity
    file: str
    line: int
    cause: str
    # YAML for the spec, where pasting it would settle the finding.
    paste: str | None = None


class Survivor(Record, frozen=True):
    mutant: str
    line: int
    reason: str | None


class Strength(Record, frozen=True):
    """What became of the model's mutants. Each is counted once."""

    killed: int
    timed_out: int
    not_compiled: int
    gaps: int
    possibly_equivalent: tuple[Survivor, ...]
    hunted_cases: int


class Check(Record, frozen=True):
    # Empty for a check of the whole set.
    problem: str
    name: str
    findings: tuple[Finding, ...]
    seconds: float
    # Why it could not run. Another check then has an error.
    skipped: str | None = None
    strength: Strength | None = None
    # Apart from `findings`, so that a program which requires those to be empty is undisturbed.
    advice: tuple[Finding, ...] = ()
    # It passed before, and the problem's files are the same, so it was not run again.
    unchanged: bool = False

    def failures(self, strict: bool, pedantic: bool = False) -> list[Finding]:
        if pedantic:
            return [*self.findings, *self.advice]
        return [each for each in self.findings if strict or each.severity == "error"]


class Fix(Record, frozen=True):
    file: str
    change: str


class Verification(Record, frozen=True, kw_only=True):
    format: int = 1
    ok: bool
    strict: bool
    pedantic: bool = False
    seed: int
    checks: tuple[Check, ...]
    # What `--fix` wrote before the checks ran.
    fixes: tuple[Fix, ...] = ()

    @property
    def findings(self) -> list[Finding]:
        return [finding for check in self.checks for finding in check.findings]

    @property
    def advice(self) -> list[Finding]:
        return [finding for check in self.checks for finding in check.advice]
