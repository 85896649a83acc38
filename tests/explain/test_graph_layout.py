"""In a drawn graph no two labels overlap, and the path is in view, at any width."""

import random
from itertools import pairwise

import pytest

import judge
from judge.player import trace
from judge.problem.problem_set import ProblemSet
from judge.report.explain_page import render_explanation
from judge.report.explanation import Subject
from judge.storage.cache import Cache
from tests.explain import pictures
from tests.support.sets import REPOSITORY

slow = pytest.mark.slow
# Over some frames and the last. A text may lie on its own node's box, and on nothing else.
FAULTS = """() => {
  const faults = new Set();
  const all = (selector) => [...document.querySelectorAll(selector)];
  const boxes = (selector) => all(selector)
    .map((each) => ({ each, box: each.getBoundingClientRect() }))
    .filter(({ box }) => box.width);
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2.5;
  const scrubber = document.querySelector("#scrubber");
  for (const share of [0.02, 0.1, 0.3, 0.6, 0.9, 1]) {
    scrubber.value = Math.round(scrubber.max * share);
    scrubber.dispatchEvent(new Event("input"));
    const [texts, nodes] = [boxes(".graph text"), boxes(".node rect:first-child")];
    texts.forEach(({ each, box }, at) => {
      const others = nodes.filter((node) => node.each.parentNode !== each.parentNode);
      for (const other of [...texts.slice(at + 1), ...others]) {
        if (meet(box, other.box)) faults.add(`${each.textContent} on ${other.each.outerHTML}`);
      }
      if (box.height < 8) faults.add(`${each.textContent} is too small to read`);
    });
  }
  const stage = document.querySelector("#stage").getBoundingClientRect();
  for (const { each, box } of boxes(".node.is-path, .graph text")) {
    const [left, right] = [Math.max(0, stage.left), Math.min(innerWidth, stage.right)];
    if (box.left < left - 1 || box.right > right + 1 || box.top < stage.top - 1
        || box.bottom > stage.bottom + 1) faults.add(`${each.textContent} is out of view`);
  }
  return [...faults].slice(0, 10);
}"""
TOLLS_ON_PATH = """() => [...document.querySelectorAll(".weight.on-path")]
  .filter((each) => each.getBoundingClientRect().width)
  .map((each) => Number(each.textContent.replaceAll(",", "")))"""


def towns(count, dearest):
    """Random roads, and one sure way to the last town."""
    rng = random.Random(count)
    way = [0, *rng.sample(range(1, count - 1), 10), count - 1]
    roads = [
        [rng.randrange(count), rng.randrange(count - 1), rng.randint(dearest // 3, dearest)]
        for _ in range(4 * count)
    ]
    roads += ([*ends, rng.randint(dearest // 3, dearest)] for ends in pairwise(way))
    return {"n": count, "roads": roads, "start": 0, "end": count - 1}


def opened(open_tab, file, width):
    tab = open_tab(file, width=width)
    tab.wait_for("#story:not(:empty)")
    return tab


@pytest.mark.parametrize(
    ("count", "dearest"), [pytest.param(100, 20, marks=slow), (1000, 1_000_000)]
)
def test_many_towns(open_tab, tmp_path, count, dearest):
    args = towns(count, dearest)
    file = judge.explain(problem="cheapest-route", args=args, out=tmp_path / "a.html").page
    for width in 390, 1280:
        tab = opened(open_tab, file, width)
        assert tab.evaluate(FAULTS) == [] and not tab.scrolls_sideways()
        tolls = tab.evaluate(TOLLS_ON_PATH)
        assert tab.text("#story").endswith(f"the answer is {sum(tolls)}.")
        assert len(tab.texts(".node.is-path")) == len(tolls) + 1


def long_labels():
    return pictures.roads() | {"label": lambda town: f"{town}漢字" * 3}


@pytest.fixture
def page_of(toy_set, tmp_path):
    def write(picture):
        spec, file = ProblemSet(toy_set, Cache()).get("total").spec, tmp_path / "page.html"
        subject = Subject("args", {"numbers": []}, 0)
        file.write_text(render_explanation(spec, subject, None, trace(picture)), encoding="utf-8")
        return file

    return write


@slow
@pytest.mark.parametrize(
    ("picture", "on_path"),
    [
        (pictures.roads, 5),
        (long_labels, 5),
        (pictures.two_ended, 7),
        (pictures.puzzle, 6),
        (pictures.all_paths, 9),
        (pictures.corridor, 40),
    ],
)
def test_each_kind_of_graph_on_a_phone(open_tab, page_of, picture, on_path):
    tab = opened(open_tab, page_of(picture()), 390)
    assert tab.evaluate(FAULTS) == []
    assert len(tab.texts(".node.is-path")) == on_path


@slow
@pytest.mark.parametrize("problem", [each.id for each in judge.list_problems(in_list="bfs")])
def test_each_bundled_search_on_a_phone(open_page, tmp_path, problem):
    page = open_page(judge.explain(problem=problem, out=tmp_path / "a.html").page, width=390)
    page.wait_for_selector("#story:not(:empty)")
    assert page.evaluate(FAULTS) == []


@slow
def test_a_graph_is_laid_out_again_when_the_window_narrows(open_page, page_of):
    page = open_page(page_of(pictures.two_ended()), width=1280)
    is_tall = "(({ width, height }) => height > width)(document.querySelector('.graph').getBBox())"
    page.wait_for_selector("#story:not(:empty)")
    assert not page.evaluate(is_tall)
    page.set_viewport_size({"width": 390, "height": 800})
    page.wait_for_selector(".graph[viewBox^='0 0 3'], .graph[viewBox^='0 0 4']")
    assert page.evaluate(is_tall) and page.locator(".node.is-path").count() == 7


@slow
def test_a_graph_beside_the_solutions_own_run_is_laid_out_when_shown(open_tab, tmp_path):
    file = judge.explain(REPOSITORY / "examples/ladder.py", out=tmp_path / "a.html").page
    tab = open_tab(file, width=390)
    tab.click("#show-search")
    tab.wait_for(".node.is-path")
    assert tab.evaluate(FAULTS) == [] and len(tab.texts(".node.is-path")) == 3
