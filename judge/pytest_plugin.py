"""With `--judge-set DIR`, pytest collects each check of each problem as a test.

pytest loads this wherever the judge is installed, so it imports the judge only when asked to.
"""

import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

# With the marker of each. A run that leaves out the released two leaves out all that is slow.
SLOW_CHECKS = {
    "accepted": "accepted",
    "mistakes": "mistakes",
    "diagnosis": "mistakes",
    "mutants": "mutants",
}
ADVICE = "judge advice"
SPEC_PATHS = pytest.StashKey[dict[Path, list[Path]]]()


class ProblemWarning(UserWarning):
    """A finding that fails only under --judge-strict."""


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("judge", "Ripple Judge")
    group.addoption(
        "--judge-set", action="append", default=[], metavar="DIR", help="verify this problem set"
    )
    group.addoption("--judge-strict", action="store_true", help="fail on warnings too")
    group.addoption("--judge-pedantic", action="store_true", help="fail on warnings and advice too")
    group.addoption("--judge-seed", type=int, default=0, metavar="N", help="seed of the cases")


def pytest_configure(config: pytest.Config) -> None:
    for name in dict.fromkeys(SLOW_CHECKS.values()):
        config.addinivalue_line("markers", f"judge_{name}: the checks of {name}, which are slow")
    sets = config.stash[SPEC_PATHS] = {}
    here = config.invocation_params.dir
    for name in config.getoption("judge_set"):
        root = (here / name).resolve()
        sets[root] = _spec_paths(root)
        given = [(here / argument.partition("::")[0]).resolve() for argument in config.args]
        specs = root / "problems"
        if not any(specs.is_relative_to(path) or path.is_relative_to(specs) for path in given):
            config.args.append(str(specs))


@pytest.hookimpl(tryfirst=True)
def pytest_ignore_collect(collection_path: Path, config: pytest.Config) -> bool | None:
    """A set that was asked for must not pass unseen for lying in a folder such as build/."""
    folders = (root / "problems" for root in config.stash[SPEC_PATHS])
    leads_to_specs = any(each.is_relative_to(collection_path.resolve()) for each in folders)
    return False if leads_to_specs else None


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    for root, specs in parent.config.stash[SPEC_PATHS].items():
        if file_path.resolve() in specs:
            return SpecFile.from_parent(parent, path=file_path, root=root)
    return None


def pytest_terminal_summary(terminalreporter: Any) -> None:
    advice = [
        text
        for report in terminalreporter.getreports("passed")
        for title, text in getattr(report, "sections", ())
        if ADVICE in title
    ]
    if advice:
        terminalreporter.section(f"{ADVICE}, which fails under --judge-pedantic")
        terminalreporter.line("\n".join(advice))


def _spec_paths(root: Path) -> list[Path]:
    from judge.errors import InputError
    from judge.problem.kit import refuse_kit
    from judge.problem.problem_set import ProblemSet
    from judge.storage.cache import Cache

    try:
        refuse_kit(root, "Verify the set that the kit was made from.")
        specs = ProblemSet(root, Cache()).spec_paths
    except InputError as error:
        raise pytest.UsageError(str(error)) from None
    if not specs:
        raise pytest.UsageError(f"{root} holds no spec. `judge new ID` writes one.")
    return [path.resolve() for path in specs]


class SpecFile(pytest.File):
    def __init__(self, *, root: Path, **keywords: Any) -> None:
        super().__init__(**keywords)
        self.root = root

    def collect(self) -> Iterator[pytest.Item]:
        from judge.authoring.verification import CHECKS, SET_CHECK, SPEC_CHECK

        # The check of the whole set has no file of its own, so it goes with the first.
        is_first = self.path.resolve() == self.config.stash[SPEC_PATHS][self.root][0]
        for name in [SET_CHECK] * is_first + [SPEC_CHECK, *CHECKS]:
            item = CheckItem.from_parent(self, name=name, root=self.root)
            if name in SLOW_CHECKS:
                item.add_marker(f"judge_{SLOW_CHECKS[name]}")
            yield item


class CheckItem(pytest.Item):
    def __init__(self, *, root: Path, **keywords: Any) -> None:
        super().__init__(**keywords)
        self.root = root

    def runtest(self) -> None:
        from judge.authoring.verification import run_one_check
        from judge.report.verification_ci import findings_text

        seed = self.config.getoption("judge_seed")
        check = run_one_check(self.root, self.path, self.name, seed)
        strict, pedantic = map(self.config.getoption, ("judge_strict", "judge_pedantic"))
        if check.failures(strict, pedantic):
            pytest.fail(findings_text(check.findings + check.advice), pytrace=False)
        if check.advice:
            # Not a warning, which `-W error` would turn into a failure.
            self.add_report_section("call", ADVICE, findings_text(check.advice))
        if check.skipped:
            pytest.fail(f"This check cannot run, since {check.skipped}.", pytrace=False)
        if check.findings:
            warnings.warn(ProblemWarning(findings_text(check.findings)), stacklevel=1)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"{self.path.stem}: {self.name}"
