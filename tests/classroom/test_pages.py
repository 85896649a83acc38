"""The class report and a student's page, in headless Chromium."""

from urllib.parse import unquote, urlsplit

import pytest

import judge
from tests.classroom.classes import KINDS, RIGHT, WRONG, write_folder
from tests.classroom.toy import function

MARKUP = "</pre></script><img src=x onerror=alert(1)>{{7*7}}"
HOSTILE = "<img src=x onerror=alert(1)> #?%41"


@pytest.fixture(scope="module")
def graded(tmp_path_factory, toy):
    folder = tmp_path_factory.mktemp("pages")
    sources = {
        "s2": RIGHT,
        "s9": KINDS["wrong when long"].source,
        "s10": WRONG,
        HOSTILE: "\n" + function(f"print({MARKUP!r})", f"raise ValueError({MARKUP!r})"),
    }
    download = write_folder(folder / "class", sources)
    (download / "unclear").mkdir()
    (download / "unclear/<b>.docx").write_text("Not code.")
    (roster := folder / "roster.csv").write_text(f"id,name\ns2,Student A\ns9,{MARKUP}\n")
    judge.grade(download, folder / "out", problems="total", problem_set=toy, roster=roster)
    return folder / "out"


def column(page, number):
    return page.locator(f"#grades td:nth-child({number})").all_inner_texts()


def test_the_table_sorts_both_ways(graded, open_page):
    page = open_page(graded / "index.html")
    total = page.get_by_role("button", name="Total").last

    total.click()
    assert column(page, 4) == ["?", "0", "0", "50", "100"]
    total.click()
    assert column(page, 4) == ["100", "50", "0", "0", "?"]
    page.get_by_role("button", name="Student").click()
    assert column(page, 1)[1:4] == ["s2", "s9", "s10"]


def test_the_report_counts_scores_and_mistakes(graded, open_page):
    page = open_page(graded / "index.html")
    counts = page.locator("#distribution .count").all_text_contents()
    assert counts == ["2", "", "", "", "", "1", "", "", "", "1"]
    commonest = page.locator("#mistakes details").first
    assert commonest.locator("summary").inner_text() == "2 Wrong answer in total"
    assert commonest.locator("a").all_inner_texts() == [MARKUP, "s10"]


def test_links_lead_to_each_students_code_and_page(graded, open_page):
    page = open_page(graded / "index.html")

    page.locator("#grades").get_by_role("link", name="s10").click()

    assert page.locator(".student[open] .source code").inner_text() == WRONG.rstrip()
    links = page.locator(".student > p > a").evaluate_all("all => all.map(each => each.href)")
    paths = {unquote(urlsplit(each).path) for each in links}
    assert paths == {str(path) for path in (graded / "feedback").iterdir()}


def test_hostile_text_stays_text(graded, open_page):
    (own_page,) = (graded / "feedback").glob("*img*")
    for path in graded / "index.html", own_page:
        page = open_page(path, width=380)
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        text = page.inner_text("body")
        assert HOSTILE in text and f"ValueError: {MARKUP}" in text
        assert (page.locator("img").count(), page.locator("script").count()) == (0, 1)
        assert page.evaluate("document.documentElement.scrollWidth") <= 380
    # Its first line is blank, and still has its number.
    numbers, code = page.locator(".source pre").all_text_contents()
    assert (numbers.split(), len(code.split("\n"))) == (["1", "2", "3", "4"], 4)
