"""Each bundled solution gets its stated verdict. JUDGE_TEST_SEEDS=10 tries ten seeds."""

import os

import pytest
import yaml

import judge
from tests.support.sets import REPOSITORY

SEEDS = range(int(os.environ.get("JUDGE_TEST_SEEDS", "1")))


def stated_verdicts():
    for spec_path in sorted((REPOSITORY / "problems").glob("*.yaml")):
        folder = REPOSITORY / "reference" / spec_path.stem
        for file in [folder / "solution.py", *sorted(folder.glob("accepted/*.py"))]:
            yield pytest.param(spec_path.stem, file, ["accepted"], id=f"{folder.name}/{file.stem}")
        for mistake in yaml.load(spec_path.read_text(), yaml.BaseLoader)["mistakes"]:
            file = folder / "mistakes" / f"{mistake['id'].replace('-', '_')}.py"
            yield pytest.param(
                spec_path.stem, file, mistake["verdicts"], id=f"{folder.name}/{file.stem}"
            )


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("problem", "file", "verdicts"), list(stated_verdicts()))
def test_stated_verdict(problem, file, verdicts, seed):
    report = judge.submit(file, problem, seed=seed)
    assert report.verdict in verdicts, report.message
