"""The player of a recording, in Chromium and in Firefox."""

import pytest
from msgspec.structs import replace

from judge.feedback.repair.patches import unified_diff
from judge.grading.results import Repair, Slip
from judge.player import trace
from judge.submission.reading import OwnModule
from tests.explain import pictures
from tests.explain.reports import report_with

HOSTILE = "</script><img src=x onerror=alert(1)><!--{{7*7}}&amp;"
SEARCH = """
def total(numbers):
    def look(low, high):
        middle = (low + high) // 2
        print("at", middle)
        return numbers[middle + 9 * (low == high)] + look(middle + 1, high)
    size = 1
    return look(0, len(numbers) - 1)
"""
POINTERS = """() => [...document.querySelectorAll(".run-sequence .run-tag")].map(
  (tag) => `${tag.textContent}@${tag.parentNode.dataset.index}`).sort()"""
NODE_TAGS = """() => [...document.querySelectorAll(".run-nodes .run-tag")].map(
  (tag) => `${tag.textContent}@${tag.dataset.node}`).sort()"""
EVERY_STEP = """() => {
  const scrubber = document.querySelector(".run-track input");
  let text = "";
  for (let step = 0; step <= scrubber.max; step++) {
    scrubber.value = step;
    scrubber.dispatchEvent(new Event("input"));
    text += document.querySelector(".run").textContent;
  }
  return text;
}"""


@pytest.fixture
def play(open_tab, recorded, tmp_path):
    def open_recording(recording, *keys, report=None, trace=None, **window):
        tab = open_tab(recorded.page(recording, tmp_path / "page.html", report, trace), **window)
        tab.wait_for(".is-current")
        for key in keys:
            tab.press(key)
        return tab

    return open_recording


def line_of(tab):
    return int(tab.text(".is-current .run-number"))


def test_keys_move_through_the_run_and_back(play, recorded):
    tab = play(recorded(SEARCH, numbers=[4, 5, 6]))
    for key, line, depth, printed in [
        *[("ArrowRight", line, 1, "") for line in (2, 6, 7)],
        ("ArrowRight", 2, 2, ""),
        ("ArrowRight", 3, 2, ""),
        ("]", 3, 3, "at 1\n"),
        ("End", 7, 1, "at 1\nat 2\n"),
        ("Shift+ArrowLeft", 7, 1, ""),
        ("Shift+ArrowRight", 7, 1, "at 1\nat 2\n"),
        ("e", 5, 3, "at 1\nat 2\n"),
        ("ArrowLeft", 5, 3, "at 1\nat 2\n"),
        ("o", 5, 2, "at 1\nat 2\n"),
        ("Home", 1, 1, ""),
    ]:
        tab.press(key)
        found = line_of(tab), len(tab.texts(".run-stack li")), tab.text(".run-output")
        assert found == (line, depth, printed), key


def test_indexes_point_at_the_list_in_the_frame_that_is_chosen(play, recorded):
    tab = play(recorded(SEARCH, numbers=[4, 5, 6]), "e")
    assert tab.text(".run-story") == "Line 5 raises IndexError: list index out of range"
    assert tab.texts(".run-stack code") == ["look(2, 2)", "look(0, 2)", "total([4, 5, 6])"]
    assert tab.text("figure[data-name=numbers] small") == "enclosing"
    tab.click(".run-stack li:nth-child(2) button")
    assert tab.evaluate(POINTERS) == ["high@2", "low@0", "middle@1"]
    tab.click(".run-stack li:nth-child(3) button")
    assert (tab.evaluate(POINTERS), tab.text("[data-name=size] dd"), line_of(tab)) == ([], "1", 7)
    tab.click(".run-line[data-line='4']")
    assert tab.text(".run-story") == "Line 3 changed middle. Line 4 is next."


def test_a_table_shows_what_changed_and_what_the_line_names(play, recorded):
    source = """
        def total(numbers):
            table, r, c = [[1, 2], [3, 4]], 1, 1
            table[r][c] = table[r - 1][c] + table[r][c - 1]
            c = 0
    """
    tab = play(recorded(source), "ArrowRight", "ArrowRight")
    assert (tab.texts("td.is-read"), tab.texts("td.is-written")) == (["2", "3"], ["4"])
    tab.press("ArrowRight")
    assert (tab.texts("td.is-changed"), tab.texts("th .run-tag")) == (["5"], ["c", "r"])
    tab.press("ArrowRight")
    assert (tab.texts("td.is-changed"), tab.texts(".run-variables .is-changed del")) == ([], ["1"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "form", "tags", "curves"),
    [
        ("a = TreeNode(1, TreeNode(2), TreeNode(3)); b = a.right", "tree", ["a@1", "b@3"], 0),
        ("a = TreeNode(1, TreeNode(2)); a.left.right = a", "tree", ["a@1"], 1),
        ("a = ListNode(1, ListNode(2)); b = a.next; b.next = a", "chain", ["a@1", "b@2"], 1),
        ("a = RandomNode(1, RandomNode(2)); a.random = a", "chain", ["a@1"], 1),
        ("a = GraphNode(1, [GraphNode(2)]); a.neighbors[0].neighbors += [a]", "graph", ["a@1"], 0),
        ("a = {'x': {'y': {'#': 'xy'}}}; b = a['x']['y']", "trie", ["a@", "b@y 'xy'"], 0),
        ("a = Trie(); b = a.below['x'] = Trie()", "trie", ["a@", "b@x"], 0),
    ],
)
def test_nodes_are_drawn_with_their_variables(play, recorded, body, form, tags, curves):
    trie = "class Trie:\n def __init__(self):\n  self.below, self.ends = {}, False\n"
    tab = play(recorded(f"{trie}def total(numbers):\n {body}"), "End", width=390)
    assert len(tab.texts(f"figure[data-form={form}]")) == 1
    assert (tab.evaluate(NODE_TAGS), len(tab.texts(".is-curved"))) == (tags, curves)
    assert not tab.scrolls_sideways()


def test_a_class_shows_its_attributes_and_leads_to_the_failing_call(play, recorded):
    source = """
        class LRUCache:
            def __init__(self, capacity):
                self.room, self.items = capacity, {}
            def put(self, key, value):
                self.items[key] = value
            def get(self, key):
                return self.items[key]
    """
    recording = recorded(source, "lru-cache", capacity=2, calls=[["put", 1, 7], ["get", 1]])
    tab = play(replace(recording, failed_call=2), "f")
    assert tab.text(".run-story") == "Call 2: get(1) starts."
    assert tab.text("[data-name='self.room'] dd") == "2"
    assert tab.texts("[data-name='self.items'] li > *") == ["1", "7", "key"]


def test_the_departure_is_a_click_away_and_so_is_the_patch(play, recorded):
    source, fix = "def total(numbers):\n    start = [1]\n    return start[0]\n", ("[1]", "[0]")
    repair = Repair((2,), "Look at line 2.", unified_diff("a.py", source, source.replace(*fix)))
    tab = play(recorded(source, fix=fix), report=report_with(repair=repair))
    tab.click(".run-departure")
    assert tab.text(".run-callout") == "start[0] is 1. In the repaired run it is 0."
    assert (line_of(tab), tab.is_visible(".patch .added")) == (3, False)
    tab.click("#patch summary")
    assert tab.is_visible(".patch .added") and "start = [0]" in tab.text(".patch .added")


@pytest.mark.slow
def test_space_plays_after_a_click_but_presses_a_button_reached_by_tab(play, recorded):
    endless = recorded("def total(numbers):\n    while numbers:\n        numbers.reverse()")
    tab = play(endless, trace=trace(pictures.corridor()))
    assert "cut after 5,000 steps" in tab.text(".run-limit")
    for clicked, button in (
        (".run-forward", ".run-play"),
        ("#show-search", "#play"),
        ("#first", "#play"),
    ):
        tab.click(clicked)
        tab.wait_for("#story:not(:empty)" if button == "#play" else ".run")
        for label in "Pause", "Play":
            tab.press("Space")
            assert tab.text(button) == label, clicked
    assert (tab.is_visible("#run"), tab.is_visible("#stage")) == (False, True)
    tab.click("#show-run")
    tab.click(".run-first")
    for key in "Tab", "Tab", "Space":
        tab.press(key)
    assert (tab.text(".run-counter"), tab.text(".run-play")) == ("2 / 5,000", "Play")


def test_play_runs_to_the_end_and_stops(play, recorded):
    tab = play(recorded("def total(numbers):\n    return 5"))
    tab.evaluate("() => { document.querySelector('.run select').value = 'fastest'; }")
    tab.press("Space")
    tab.wait_for(".run[data-event=return]")
    assert (tab.text(".run-story"), tab.text(".run-play")) == ("total returns 5.", "Play")


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (390, 844)])
def test_a_long_witness_is_folded(play, recorded, width, height):
    witness = " → ".join(f"{code:04}" for code in range(193))
    tab = play(recorded(SEARCH), report=report_with(witness=witness), width=width, height=height)
    folded = tab.text("#long-witness summary")
    assert folded.startswith("0000 → 0001") and folded.endswith("0191 → 0192")
    bottom = "(selector) => document.querySelector(selector).getBoundingClientRect().bottom"
    assert tab.evaluate(bottom, "#got") < tab.evaluate(bottom, ".is-current") < height
    assert not tab.is_visible("#witness")
    tab.click("#long-witness summary")
    assert tab.is_visible("#witness") and tab.text("#witness") == witness
    assert tab.evaluate(bottom, ".run-transport") < height and not tab.scrolls_sideways()


@pytest.mark.slow
def test_a_long_list_scrolls_to_the_pointer_that_moved(play, recorded):
    source = """
        def total(numbers):
            long, low, high = list(range(10**8, 10**8 + 200)), 0, 1
            high = 190
            return long[low] + long[high]
    """
    tab = play(recorded(source), *["ArrowRight"] * 3)
    is_in_view = """() => {
      const tag = document.querySelector("[data-index='190'] .run-tag");
      const {x, y} = tag.getBoundingClientRect();
      return document.elementFromPoint(x + 3, y + 3) === tag;
    }"""
    assert tab.evaluate(is_in_view)


def test_hostile_text_stays_text(play, recorded):
    source = f"""
        from helper import echo  # {HOSTILE} \u202e
        def total(numbers):
            text = {HOSTILE!r} + "\\u202e\\x1b[31m\\ud800"
            made = type({HOSTILE!r}, (), {{"__module__": "solution", {HOSTILE!r}: text}})()
            pairs, members, node = {{text: [text], "__proto__": 1}}, {{text}}, TreeNode(text)
            constructor = toString = letter = text[len(numbers)]
            print(echo(text))
            raise ValueError(text)
    """
    helper = OwnModule("helper.py", f"def echo(text):\n    return text  # {HOSTILE}")
    recording = recorded(
        source, fix=("[text]", "text"), name=f"{HOSTILE}\udcff.py", modules=(helper,)
    )
    report = report_with(
        HOSTILE,
        repair=Repair((1,), HOSTILE, unified_diff(HOSTILE, "a\n", f"{HOSTILE}\n")),
        slips=(Slip("slip", 1, HOSTILE, f"`{HOSTILE}`", HOSTILE),),
    )
    tab = play(recording, "d", report=report, width=390, scheme="dark")
    assert HOSTILE in tab.text(".run-callout")
    everything = tab.evaluate(EVERY_STEP)
    assert "line 2 of helper.py" in everything and "undefined" not in everything
    assert "\u202e" not in everything and "\x1b" not in everything
    for part in (
        ".run-source",
        ".run-source-pane h2",
        ".run-story",
        ".run-variables",
        ".patch",
        ".slip code",
    ):
        assert HOSTILE in tab.text(part), part
    assert tab.text(".run-output") == HOSTILE + "\\u202e\\x1b[31m\\ud800\n"
    assert (len(tab.texts("img")), len(tab.texts("script"))) == (0, 2)
    assert not tab.scrolls_sideways()


@pytest.mark.slow
def test_large_values_say_that_they_are_cut(play, recorded):
    source = """
        def total(numbers):
            long, at = list(range(1000)), 700
            grid, itself = [[0] * 300 for _ in range(300)], []
            itself.append(itself)
            return long[at]
    """
    tab = play(recorded(source), "End", width=390)
    notes = ["… and 800 more items, not shown", "at is 700: not shown"]
    assert tab.texts("[data-name=long] .run-note") == notes
    assert "100 more rows" in tab.text("[data-name=grid]")
    assert "only the start" in tab.text(".run-limit") and not tab.scrolls_sideways()
