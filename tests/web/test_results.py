import sqlite3

import pytest
from playwright.sync_api import expect

from tests.support.sets import SOLUTION
from tests.support.workspace import code_of
from tests.web.panes import SKIPS_FIRST, judged, pane, press

pytestmark = pytest.mark.slow

VERDICTS = [
    ("return sum(numbers)", "Accepted", "The case passed", None),
    ("return 4", "Wrong answer", "expected5got4", None),
    ("numbers.sort\n    return numbers[9]", "Runtime error", "numbers [2, 3]", "numbers[9]"),
    ("while True:\n        numbers = []", "Time limit", "repeat", "while True"),
    ("return len(bytearray(1 << 30))", "Memory limit", "128 MiB", None),
    ("print('x' * (40 << 20))", "Output limit", "Print less", None),
    ("return (", "Compile error", "Line 2", "return ("),
    ("import os\n    return os.getpid()", "Forbidden", "os", "import os"),
]


def events(server, problem):
    with sqlite3.connect(server.home / "history.sqlite3") as database:
        rows = database.execute("SELECT kind FROM events WHERE problem = ?", (problem,))
        return [kind for (kind,) in rows if kind != "start"]


def test_every_verdict_is_shown_with_its_cause_and_its_line(toy_server, browse):
    page = browse(toy_server, "/problems/verdicts", width=390)
    for body, verdict, cause, marked in VERDICTS:
        result = judged(page, f"def total(numbers):\n    {body}\n")
        expect(result.locator(".verdict")).to_have_text(verdict)
        expect(result).to_contain_text(cause)
        if marked:
            expect(page.locator(".marked-line").first).to_contain_text(marked)
        if verdict == "Runtime error":
            expect(result.locator(".slip")).to_contain_text("numbers.sort")
            press(result, "Go to line 3")
            expect(page.locator(".cm-activeLine")).to_contain_text("numbers[9]")
        assert page.evaluate("document.documentElement.scrollWidth") == 390
    result = judged(page, SOLUTION + "input()\n")
    expect(result.locator(".note")).to_contain_text("3")
    expect(page.locator(".marked-line")).to_have_count(0)
    result = judged(browse(toy_server, "/problems/broken"), SOLUTION, submit=True)
    expect(result.locator(".verdict")).to_have_text("Judge error")
    expect(result).to_contain_text("solution.py")


def test_the_fix_is_behind_a_click_that_is_recorded(toy_server, browse):
    page = browse(toy_server, "/problems/fixing")
    result = judged(page, SKIPS_FIRST, submit=True)
    expect(result).to_contain_text("Smallest failing input")
    expect(page.locator(".marked-line")).to_contain_text("range(1, len(numbers))")
    assert "range(0" not in page.content() and events(toy_server, "fixing") == []

    press(result, "Play this run")
    expect(page.get_by_role("region", name="Your run")).to_be_focused()
    page.keyboard.press("d")
    expect(page.locator(".run-callout")).to_contain_text("repaired")

    press(result, "Show the fix")
    expect(result.locator(".patch")).to_be_focused()
    expect(result.locator(".patch .removed")).to_contain_text("range(1, len(numbers))")
    assert events(toy_server, "fixing") == ["fix"]
    press(result, "Apply it")
    expect(page.locator(".marked-line")).to_have_count(0)
    result = judged(page, submit=True)
    expect(result.locator(".verdict")).to_have_text("Accepted")
    expect(result).to_contain_text("Your last counterexample passes now")
    expect(page.get_by_role("tabpanel", name="Playback")).to_contain_text("an earlier result")


def test_the_mark_moves_with_its_line_and_a_fix_never_replaces_newer_text(toy_server, browse):
    page = browse(toy_server, "/problems/marking")
    result = judged(page, SKIPS_FIRST, submit=True)
    page.keyboard.press("Control+Home")
    page.keyboard.insert_text("# newer\n")
    expect(page.locator(".marked-line")).to_contain_text("range(1, len(numbers))")
    press(result, "Show the fix")
    press(result, "Apply it")
    expect(result).to_contain_text("Your code has changed")
    assert code_of(page) == "# newer\n" + SKIPS_FIRST


def test_growth_is_plotted_and_is_no_further_attempt(served, browse):
    page = browse(served, "/problems/contains-duplicate")
    source = "def contains_duplicate(nums):\n    return len(set(nums)) < len(nums)\n"
    result = judged(page, source, submit=True)
    press(result, "Measure growth")
    expect(result.get_by_role("img", name="CPU time against size")).to_be_visible()
    dots = result.locator(".growth g.yours circle")
    first, last = dots.first.bounding_box(), dots.last.bounding_box()
    assert last["x"] > first["x"] and last["y"] < first["y"]
    expect(pane(page, "Attempts").locator(".attempt")).to_have_count(1)


def test_a_tree_is_drawn_and_its_mistake_is_named(served, browse):
    page = browse(served, "/problems/104")
    depths = "min(max_depth(root.left), max_depth(root.right))"
    result = judged(page, f"def max_depth(root):\n    return 1 + {depths} if root else 0\n")
    tree = result.locator(".failure").get_by_role("img", name="root, drawn as a tree")
    expect(tree.locator("rect")).to_have_count(2)
    expect(result.locator(".diagnosis")).to_contain_text("Likely mistake")


def test_a_class_takes_two_lists_and_its_failing_call_is_marked(served, browse):
    page = browse(served, "/problems/min-stack")
    lists = '["MinStack","push","push","getMin"]\n[[],[1],[2],[]]'
    pane(page, "Cases").get_by_role("textbox").fill(lists)
    source = "class MinStack(list):\n    push = list.append\n    def top(self): return self[-1]\n"
    result = judged(page, source + "    getMin = top\n    def pop(self): del self[-1]\n")
    expect(result.locator(".case-list .failed td")).to_have_text(["3", "getMin()", "1", "2", "✗"])


def test_the_correct_search_is_played_beside_the_run_in_the_pages_theme(served, browse):
    page = browse(served, "/problems/chain-transform")
    judged(page, "def word_ladder(start, end, word_list):\n    return 1\n")
    playback = pane(page, "Playback")
    press(playback, "A correct search")
    search = playback.frame_locator("iframe")
    expect(search.locator("#phase")).not_to_be_empty()
    finished = search.locator("#story").inner_text()
    press(search, "Go to the start")
    expect(search.locator("#story")).not_to_have_text(finished)
    press(page, "Switch between light and dark")
    expect(search.locator("html")).to_have_attribute("data-theme", "dark")


def test_hostile_text_stays_text_in_every_pane(served, browse):
    page = browse(served, "/problems/valid-anagram")
    markup = "<img src=x onerror=alert(1)></script>{{ 6 * 7 }}${6 * 7}`&lt;"
    start = f"def is_anagram(s, t):\n    evil = {markup!r}\n    print(evil, '\\x1b[2J\\ud800')\n"
    result = judged(page, start + "    return evil\n")
    expect(result.locator(".got").first).to_contain_text(markup)
    expect(result.locator(".prints").first).to_contain_text(markup)
    result = judged(page, start + "    raise ValueError(evil)\n", submit=True)
    expect(result.locator(".message")).to_contain_text(markup)
    expect(result.locator(".variables")).to_contain_text(markup[:50])
    expect(page.locator(".line-remark")).to_contain_text(markup)
    press(result, "Play this run")
    page.get_by_role("region", name="Your run").press("End")
    expect(page.locator(".run-output")).to_contain_text(markup)
    attempts = pane(page, "Attempts")
    press(attempts, "Runtime error")
    expect(attempts.locator(".listing")).to_contain_text(markup)
    cases = pane(page, "Cases")
    cases.get_by_role("textbox").fill(markup)
    press(cases, "Keep")
    expect(cases.get_by_role("alert")).to_contain_text("<img src=x")
    expect(page.locator("main :is(img, script)")).to_have_count(0)
