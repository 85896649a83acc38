from pathlib import Path

import pytest

import judge
from judge.grading.results import Diagnosis
from judge.player import trace
from judge.problem.problem_set import ProblemSet
from judge.report.explain_page import render_explanation
from judge.report.explanation import Subject
from judge.storage.cache import Cache
from tests.explain import pictures
from tests.explain.reports import report_with

HOSTILE = "</script><img src=x onerror=alert(1)><!--{{7*7}}'&amp;"
SCRUB_THROUGH = """(scrubber) => {
  const stories = [];
  const stride = Math.ceil(scrubber.max / 40);
  for (let index = 0; index <= scrubber.max; index += stride) {
    scrubber.value = index;
    scrubber.dispatchEvent(new Event("input"));
    stories.push(document.querySelector(".player").innerText);
  }
  return stories.join();
}"""


@pytest.fixture
def show(open_page, toy_set, tmp_path):
    def open_picture(picture, report=None, args=None, **window):
        spec = ProblemSet(toy_set, Cache()).get("total").spec
        subject = Subject("args", args or {"numbers": []}, HOSTILE)
        file = tmp_path / "page.html"
        file.write_text(render_explanation(spec, subject, report, trace(picture)), encoding="utf-8")
        return loaded(open_page(file, **window))

    return open_picture


def loaded(page):
    page.wait_for_selector("#story:not(:empty)")
    return page


def chips(page, panel):
    return page.locator(f"#{panel} .chip").evaluate_all(
        "(chips) => chips.map((chip) => chip.firstChild.data)"
    )


def diamond():
    links = {"a": "bc", "b": "d", "c": "d", "d": "e", "e": ""}
    return {"starts": ["a"], "neighbours": links.get, "goal": "e"}


def test_keys_move_by_state_and_by_ring(show):
    page = show(diamond())
    assert chips(page, "path") == ["a", "b", "d", "e"]
    for key, queue, seen in [
        ("Home", "a", "a"),
        ("ArrowLeft", "a", "a"),
        ("ArrowRight", "bc", "cba"),
        ("Shift+ArrowRight", "d", "dcba"),
        ("ArrowLeft", "cd", "dcba"),
        ("Shift+ArrowLeft", "bc", "cba"),
    ]:
        page.keyboard.press(key)
        assert (chips(page, "queue"), chips(page, "seen")) == (list(queue), list(seen)), key
        assert page.locator(".node.is-queued").all_text_contents() == list(queue)
        assert chips(page, "path") == []
    page.keyboard.press("End")
    assert page.locator(".edge.route").count() == 3


def test_play_starts_over_pauses_and_stops_at_the_end(show):
    page = show(diamond())
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.keyboard.press("Space")
    page.clock.run_for(1500)
    page.keyboard.press("Space")
    page.clock.run_for(9000)
    assert page.inner_text("#phase") == "Ring 0"
    page.click("#play")
    page.clock.run_for(9000)
    assert (page.inner_text("#phase"), page.inner_text("#play")) == ("Found", "Play")


def test_hostile_text_stays_text(show):
    args = {"numbers": [HOSTILE]}
    got, diagnosis = HOSTILE + "\u202e\ud800", Diagnosis("hostile", HOSTILE)
    report = report_with(HOSTILE, args, got, HOSTILE, HOSTILE, diagnosis=diagnosis)
    label = "</script><img src=x><!--"
    words = {"state": f'">{label}', "steps": label}
    page = show(
        diamond() | {"label": lambda _: label, "note": HOSTILE, "words": words}, report, args
    )
    for part in "call", "expected", "got", "witness", "diagnosis", "message", "note":
        assert HOSTILE in page.text_content(f"#{part}"), part
    assert page.text_content("#got").endswith(r"\u202e\ud800")
    assert page.locator(".node").first.text_content() == chips(page, "path")[0] == label
    assert label in page.eval_on_selector("#scrubber", SCRUB_THROUGH)
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 2)
    assert "default-src 'none'" in page.get_attribute("meta[http-equiv]", "content")


def test_the_canvas_follows_the_theme_and_the_frame(show):
    page = show(pictures.islands(), scheme="dark")

    def looks():
        return page.evaluate(
            "[getComputedStyle(document.body).color, document.querySelector('canvas').toDataURL()]"
        )

    dark = looks()
    page.click("#theme")
    light = looks()
    assert dark[0] != light[0] and dark[1] != light[1]
    page.click("#first")
    assert looks()[1] != light[1]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("picture", "ending"),
    [
        (pictures.roads, "A cheapest path costs 8."),
        (pictures.islands, "5 islands"),
        (pictures.fewest_walls, "A cheapest path costs 2."),
        (pictures.open_field, "A cheapest path costs 15."),
        (pictures.two_ended, "takes 6 steps"),
        (pictures.puzzle, "takes 5 steps"),
        (pictures.all_paths, "There are 6 such paths."),
        (pictures.corridor, "takes 5,000 steps"),
        (pictures.large_grid, "The queue is empty."),
    ],
)
def test_every_kind_of_search_plays_in_a_narrow_window(show, picture, ending):
    page = show(picture(), width=360, height=700)
    assert ending in page.inner_text("#story")
    told = page.eval_on_selector("#scrubber", SCRUB_THROUGH)
    assert "undefined" not in told and "NaN" not in told
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.slow
@pytest.mark.parametrize(
    ("problem", "args", "ending"),
    [
        ("chain-transform", None, "takes 3 changes and has 4 words"),
        ("lock", {"dead": ["0000"], "target": "0001"}, "The start is dead"),
        ("lock", {"dead": ["1000"], "target": "5555"}, "takes 20 turns"),
        ("knight-moves", {"x": 300, "y": 0}, "takes 150 jumps"),
    ],
)
def test_bundled_problems_make_small_pages(open_page, tmp_path, problem, args, ending):
    file = Path(judge.explain(problem=problem, args=args, out=tmp_path / "page.html").page)
    assert file.stat().st_size < 400_000
    assert ending in loaded(open_page(file)).inner_text("#story")
