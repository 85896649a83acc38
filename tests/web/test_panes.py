import pytest
from playwright.sync_api import expect

from tests.support.sets import SOLUTION
from tests.support.workspace import code_of, wait_until_connected, write_code
from tests.web.panes import judged, pane, press

pytestmark = pytest.mark.slow


def test_cases_are_pasted_kept_and_removed(toy_server, browse):
    page = browse(toy_server, "/problems/pasting")
    write_code(page, "def total(xs):\n    return sum(xs[:2])\n")
    box = pane(page, "Cases").get_by_role("textbox")
    box.fill("xs = [1] * 3")
    expect(judged(page).get_by_role("alert")).to_contain_text("Your cases: [1] * 3 is an expr")
    pane(page, "Cases")
    box.fill("[" + "1," * 80_000 + "]")
    expect(judged(page).get_by_role("alert")).to_contain_text("Put them in a file")
    pane(page, "Cases")
    box.fill("Input: xs\u00a0= [4, 5]\nOutput: 9\n\ntotal([1, 2, 3])")

    page.reload()
    wait_until_connected(page)
    result = judged(page)
    expect(result).to_contain_text("1 of 2 passed")
    press(result.locator(".failure"), "Keep this case")
    expect(result).to_contain_text("Kept the case")
    cases = pane(page, "Cases")
    expect(cases.get_by_role("listitem")).to_have_count(1)
    press(cases, "Keep")
    expect(cases.get_by_role("listitem")).to_have_count(3)
    press(cases, "Remove case")
    expect(cases.locator(".kept code")).to_have_text(["numbers = [4,5]", "numbers = [1,2,3]"])
    press(cases, "Clear")
    names = judged(page).locator("summary b")
    expect(names).to_contain_text(["Kept case", "Kept case", "Example 1"])
    assert "[1,2,3]" in toy_server.judge("cases", "pasting", "--set", toy_server.root).stdout


def test_hints_come_one_at_a_time_and_the_lesson_asks_first(toy_server, browse):
    page = browse(toy_server, "/problems/learning")
    expect(pane(page, "Lesson")).to_contain_text("You have not solved Total yet")
    press(page, "Take a hint")
    hints = page.get_by_role("tabpanel", name="Hints")
    expect(hints).to_contain_text("Stuck?")
    assert "running sum" not in page.content() and "Start from" not in page.content()
    press(hints, "Show hint 1 of 2")
    expect(hints.locator(".hint")).to_contain_text(["Start from <b>nothing</b>."])
    expect(hints.locator(".hint")).to_be_focused()
    assert "Hint 2 of 2" in toy_server.judge("hint", "learning", "--set", toy_server.root).stdout
    lesson = pane(page, "Lesson")
    press(lesson, "Show the answer")
    expect(lesson).to_contain_text("Keep a running sum.")
    expect(lesson.locator(".listing")).to_contain_text("return sum(numbers)")
    expect(pane(page, "Hints").locator(".hint")).to_have_count(2)


def test_an_attempt_is_compared_and_restored_and_nothing_is_lost(toy_server, browse):
    page = browse(toy_server, "/problems/restoring")
    attempts = pane(page, "Attempts")
    expect(attempts).to_contain_text("No attempts yet")
    judged(page, "def total(numbers):\n    return (\n", submit=True)
    judged(page, SOLUTION, submit=True)
    expect(attempts.locator(".attempt b")).to_have_text(["Accepted", "Compile error"])
    unsubmitted = SOLUTION + "# never submitted\n"
    write_code(page, unsubmitted)
    press(attempts, "Accepted")
    expect(attempts.locator(".listing .removed code")).to_have_text(["# never submitted"])
    press(attempts, "Against the one before")
    expect(attempts.locator(".listing .added code")).to_have_text(["return sum(numbers)"])
    expect(attempts.get_by_role("button", name="Against the one before")).to_be_focused()

    press(attempts, "Restore")
    expect(attempts).to_contain_text("kept in restoring.py.1.bak")
    assert code_of(page) == SOLUTION
    assert (toy_server.folder / "restoring.py.1.bak").read_text() == unsubmitted
    press(attempts, "Compile error")
    expect(attempts.locator(".listing .added code")).to_have_count(0)
    press(attempts, "Restore")
    expect(attempts).to_contain_text("Undo brings back")
    page.keyboard.press("Control+z")
    assert code_of(page) == SOLUTION
    expect(pane(page, "Lesson")).to_contain_text("Keep a running sum.")
