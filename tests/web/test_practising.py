"""Home, a review and a whole interview."""

import re

import pytest
from playwright.sync_api import expect

import judge
from tests.support.interviews import right_answer, stage_interview, wrong_answer
from tests.support.past import Past
from tests.support.workspace import (
    code_of,
    press_submit,
    wait_until_connected,
    write_code,
)

pytestmark = pytest.mark.slow


@pytest.fixture
def past(served, monkeypatch):
    """A new learner, whose history and folder this process shares with the server."""
    for path in [*served.folder.glob("*.py"), *served.home.glob("history.*")]:
        path.unlink()
    monkeypatch.setenv("JUDGE_HOME", str(served.home))
    monkeypatch.chdir(served.folder)
    return Past()


def arrive(page, address):
    page.wait_for_url(re.compile(f"{address}$"))
    wait_until_connected(page)


def submit(page, source):
    write_code(page, source)
    press_submit(page)


def test_home_shows_the_day_and_finds_problems_by_keyboard(served, browse, past):
    past.add("two-sum", "hint accepted", days_ago=5)
    page = browse(served)
    expect(page.get_by_role("region", name="Due today")).to_contain_text("1 to reviewTwo Sum")
    expect(page.get_by_role("region", name="Try next")).to_contain_text("Contains Duplicate")
    expect(page.get_by_role("link", name="Arrays & Hashing")).to_contain_text("1/9")
    rows = page.locator(".problem-row .name")
    expect(rows).to_have_count(len(judge.list_problems()))

    page.locator(".problem-row").first.press("Tab")
    expect(page.get_by_role("link", name="Arrays & Hashing")).to_be_focused()
    page.keyboard.press("/")
    page.keyboard.type("two sum")
    page.get_by_label("Status").select_option("unsolved")
    page.get_by_label("Difficulty").select_option("medium")
    found = judge.list_problems(text="two sum", status="unsolved", difficulty="medium")
    expect(rows).to_have_text([each.title for each in found])
    page.wait_for_url(re.compile("difficulty=medium"))
    for key in ("ArrowDown", "Enter"):
        page.keyboard.press(key)
    arrive(page, found[0].id)
    page.go_back()
    expect(page.get_by_label("Search")).to_have_value("two sum")
    expect(rows).to_have_count(len(found))


def test_home_survives_a_bad_filter_and_a_damaged_history(served, browse, past):
    (served.home / "history.sqlite3").write_text("notes to self " * 50)
    page = browse(served, "/?pattern=<b>x&text=%22><i>")
    expect(page.get_by_role("alert").first).to_contain_text("is damaged")
    expect(page.locator(".empty")).to_contain_text("There is no pattern `<b>x`")
    expect(page.get_by_label("Search")).to_have_value('"><i>')
    page.get_by_role("link", name="Clear the filters").click()
    page.get_by_role("link", name="Contains Duplicate").click()
    expect(page.locator(".cm-content")).to_contain_text("contains_duplicate")


def test_a_review_starts_afresh_and_moves_the_date(served, browse, past):
    old = served.folder / "two_sum.py"
    old.write_text("# As it was.\n" + right_answer())
    past.add("two-sum", "hint accepted", days_ago=5)
    page = browse(served, "/review")
    page.get_by_role("button", name="Redo: Two Sum").click()
    arrive(page, "two-sum")
    expect(page.locator(".cm-content")).to_contain_text("NotImplementedError")

    submit(page, right_answer())
    expect(page.get_by_role("region", name="Review")).to_contain_text("Rated easy")
    expect(page.locator(".save-state")).to_have_text("Saved")
    assert (served.folder / "two_sum_redo.py").read_text() == right_answer()
    assert old.read_text().startswith("# As it was.")
    assert [each.reviews for each in judge.review().upcoming] == [2]
    page.get_by_role("link", name="All caught up").click()
    expect(page.get_by_role("region", name="Due today")).to_contain_text("Two Sum comes back in")


def test_an_interview_begun_in_the_terminal_is_finished_in_the_browser(served, browse, past):
    stage_interview("two-sum", "3sum")
    past.age_interview(10 * 60)
    page = browse(served, "/interview")
    strip = page.get_by_role("region", name="Interview")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^3[0-5]:\d\d$"))
    assert not re.search("Easy|Hashing|Hints\n|Lesson", page.locator(".frame").inner_text())

    submit(page, wrong_answer())
    result = page.get_by_role("tabpanel", name="Result")
    expect(result).to_contain_text("withheld during the interview")
    expect(result).not_to_contain_text("the two values")
    submit(page, right_answer())
    expect(strip.get_by_label("Time", exact=True)).to_be_focused()
    page.keyboard.type("quick\n")
    expect(strip).to_contain_text("cannot be read")
    strip.get_by_label("Time", exact=True).fill("linear")
    strip.get_by_label("Space").fill("O(1)")
    page.keyboard.press("Enter")

    arrive(page, "3sum")
    expect(strip).to_contain_text("Problem 2 of 2")
    strip.get_by_role("button", name="End interview").press("Enter")
    expect(strip.get_by_role("button", name="Keep going")).to_be_focused()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    first = page.get_by_role("region", name="Two Sum")
    for part in ("with 2 attempts", "two_sum(", "the two values", "It matches the lesson."):
        expect(first).to_contain_text(part)
    for part in ("lower than the lesson's", "Your time grew as n^", "Trying every pair"):
        expect(first).to_contain_text(part)
    expect(page.get_by_role("region", name="3Sum")).to_contain_text("Not solved")
    assert "1 of 2 solved" in served.judge("interview", "--debrief").stdout


def test_an_interview_begun_in_the_browser_runs_out_with_the_work_kept(served, browse, past):
    page = browse(served, "/interview")
    page.get_by_role("radio", name="45 min").focus()
    for key in ("ArrowLeft", "Tab", "Enter"):
        page.keyboard.press(key)
    arrive(page, "/problems/.*")
    state = judge.interview()
    assert (state.minutes, page.url.endswith(state.problem.id)) == (30, True)
    other = browse(served, "/problems/n-queens")
    expect(other.get_by_role("region", name="Interview")).to_contain_text("are withheld")

    write_code(page, "# half a thought")
    past.age_interview(31 * 60)
    expect(page.get_by_role("region", name="Interview")).to_contain_text("Time is up")
    assert code_of(page) == "# half a thought"
    page.get_by_role("link", name="See the debrief").click()
    expect(page.locator(".debrief")).to_contain_text("Time ran out")
    page.get_by_role("link", name="Another interview").click()
    expect(page.get_by_role("region", name="Earlier interviews")).to_contain_text("30:00 of 30:00")
