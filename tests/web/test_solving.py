import pytest
from playwright.sync_api import expect

import judge
from tests.support.workspace import code_of, press_run, press_submit, write_code

pytestmark = pytest.mark.slow

# No small edit mends it, so the search for one runs its whole course.
HOPELESS = """def max_profit(prices):
    total = 0
    for at, price in enumerate(prices):
        for _ in range(20):
            if price % 3 == at % 5 and total < 900:
                total += price // 7 - at
    return total
"""


def result_of(page):
    return page.get_by_role("tabpanel", name="Result")


def finished(page, count):
    expect(page.locator(".toolbar")).to_have_attribute("data-finished", str(count))


def test_a_problem_is_solved_by_keyboard_and_the_command_line_agrees(served, browse):
    page = browse(served, "/problems/217")
    expect(page.get_by_role("heading", level=1)).to_have_text("217. Contains Duplicate")
    page.keyboard.press("Control+e")
    # The starter's stub is selected, so typing takes its place.
    page.keyboard.type("n = len(nums)\ncount = n")
    expect(page.locator(".cm-tooltip-autocomplete")).to_be_visible()
    page.keyboard.type("\nreturn len(set(nums)) < count")
    assert "    count = n\n    return len(set(nums)) < count\n" in code_of(page)
    press_run(page)
    finished(page, 1)
    expect(result_of(page)).to_contain_text("passed")
    press_submit(page)
    finished(page, 2)
    expect(result_of(page)).to_contain_text("Accepted")
    expect(page.locator(".save-state")).to_have_text("Saved")
    assert "solved" in served.judge("list", "217").stdout.splitlines()[-1]
    assert served.judge("run", "contains_duplicate.py").returncode == 0

    before = code_of(page)
    page.keyboard.press("Home")
    page.keyboard.press("Tab")
    assert code_of(page) != before
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Run", exact=True)).to_be_focused()
    assert code_of(page) == before
    page.keyboard.press("Enter")
    finished(page, 3)


def test_the_verdict_comes_before_the_repair_and_stands_if_that_is_cancelled(served, browse):
    page = browse(served, "/problems/121")
    write_code(page, HOPELESS)
    press_submit(page)
    page.wait_for_function(
        """() => document.querySelector(".toolbar").ariaBusy === "true"
          && document.querySelector(".console").innerText.includes("Wrong answer")"""
    )
    expect(page.locator(".progress")).to_have_text("Looking for the line")
    page.keyboard.press("Control+.")
    finished(page, 1)
    expect(result_of(page)).to_contain_text("Wrong answer")
    assert "tried" in served.judge("list", "121").stdout.splitlines()[-1]


def test_what_a_solution_prints_returns_or_is_called_stays_text(served, browse):
    markup = "<img src=x onerror=alert(1)></script>{{ 6 * 7 }}${6 * 7}`"
    source = f"def is_anagram(s, t):\n    print({markup!r})\n    return {markup!r}\n"
    (served.folder / "<b>{{ 1 }} #?%.py").write_text(source)
    page = browse(served, "/problems/valid-anagram")
    assert code_of(page) == source
    expect(page.locator(".file-name")).to_have_text("<b>{{ 1 }} #?%.py")
    press_run(page)
    expect(result_of(page)).to_contain_text(markup)
    expect(page.locator("main img")).to_have_count(0)
    expect(page.locator(".file-notice")).to_have_count(0)


def test_a_marked_line_follows_edits_and_goes_when_it_is_edited(served, browse):
    page = browse(served, "/problems/climbing-stairs")
    write_code(page, "def climb_stairs(n):\n    return n // 0\n")
    press_run(page)
    finished(page, 1)
    page.keyboard.press("Control+Home")
    page.keyboard.insert_text("# above\n")
    page.evaluate("getElement(document.querySelector('.editor')).markLines([2, 99], '<b>why')")
    expect(page.locator(".marked-line")).to_have_text("    return n // 0")
    expect(page.locator(".line-remark")).to_have_text("<b>why")
    page.locator(".marked-line").click()
    page.keyboard.type("1")
    expect(page.locator(".marked-line, .line-remark")).to_have_count(0)


def test_the_theme_lasts_and_a_narrow_window_needs_no_scrolling_sideways(served, browse):
    page = browse(served, "/problems/lru-cache", width=390)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    expect(page.locator(".statement")).to_contain_text(judge.show("lru-cache").function)
    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.get_by_role("button", name="Switch between light and dark").press("Enter")
    page.reload()
    expect(page.locator("body")).not_to_have_css("background-color", light)
    assert "key" not in page.url
