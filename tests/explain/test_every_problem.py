"""Each bundled problem's model answer, played in a page that is not the judge's own."""

import msgspec
import pytest

from judge.report.run_player import player_script
from tests.support.sets import REPOSITORY

PLAY_THROUGH = """(json) => {
  const root = document.body.appendChild(document.createElement("div"));
  const recording = JSON.parse(json);
  const player = mountRun(root, recording);
  const faults = new Set();
  const stride = Math.ceil(recording.run.steps.length / 12);
  for (let step = recording.run.steps.length - 1; step >= 0; step -= stride) {
    player.go(step);
    const slips = root.innerHTML.match(/undefined|NaN|Infinity|\\[object/g) ?? [];
    for (const slip of slips) faults.add(slip);
    if (!root.querySelector(".is-current")) faults.add("no line");
  }
  player.unmount();
  return [...faults, ...root.childNodes];
}"""


@pytest.mark.slow
def test_every_model_answer_is_recorded_and_played(recorded, open_page, tmp_path):
    host = tmp_path / "host.html"
    host.write_text("<!doctype html>")
    page = open_page(host)
    page.add_script_tag(content=player_script())
    faults = {}
    for problem in sorted(each.stem for each in (REPOSITORY / "problems").glob("*.yaml")):
        source = (REPOSITORY / "reference" / problem / "solution.py").read_text(encoding="utf-8")
        recording = recorded(source, problem)
        assert recording and recording.run.ending in ("finished", "too_long"), problem
        faults[problem] = page.evaluate(PLAY_THROUGH, msgspec.json.encode(recording).decode())
    assert faults and {problem: found for problem, found in faults.items() if found} == {}
