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
    (roster := folder / "roster.csv").write_text(f"id,name\ns2,Student A\ns9,{MARKUP}\nzz,\n")
    judge.grade(download, folder / "out", problems="total", problem_set=toy, roster=roster)
    return folder / "out"


def column(page, number):
    return page.locator(f"#grades td:nth-child({number})").all_inner_texts()


def test_the_table_sorts_both_ways(graded, open_page):
    page = open_page(graded / "index.html")
    total = page.get_by_role("button", name="Total").last

    total.click()
    assert column(page, 4) == ["?", "0", "0", "0", "50", "100"]
    total.click()
    assert column(page, 4) == ["100", "50", "0", "0", "0", "?"]
    page.get_by_role("button", name="Student").click()
    assert column(page, 1)[1:4] == ["s2", "s9", "s10"]


def test_the_report_counts_scores(graded, open_page):
    page = open_page(graded / "index.html")
    counts = page.locator("#distribution .count").all_text_contents()
    assert counts == ["2", "", "", "", "", "1", "", "", "", "1"]


def test_links_lead_to_each_students_code_and_page(graded, open_page):
    page = open_page(graded / "index.html")

    page.locator("#grades").get_by_role("link", name="s10").click()

    assert page.locator(".student[open] .source code").inner_text() == WRONG.rstrip()
    links = page.locator(".student > p > a").evaluate_all("all => all.map(each => each.href)")
    paths = {unquote(urlsplit(each).path) for each in links}
    assert paths == {str(path) for path in (graded / "feedback").iterdir()}


def test_the_report_says_whom_its_figures_cover(graded, open_page):
    page = open_page(graded / "index.html")
    figures = " ".join(page.inner_text(".figures").split())
    assert figures == "6 students 37.5 mean 25 median 1 to decide 1 missing"
    assert "cover 4 of 6: those who handed in work and have a total" in page.inner_text("#covered")


def test_a_students_link_opens_every_time(graded, open_page):
    page = open_page(graded / "index.html")
    for _ in range(2):
        page.locator("#grades").get_by_role("link", name="s10").click()
        assert "s10" in page.inner_text(".student[open] > summary")
        page.click(".student[open] > summary")
        assert page.locator(".student[open]").count() == 0


@pytest.mark.parametrize("width", [320, 390])
def test_tiles_fit_a_phone(width, graded, open_page):
    page = open_page(graded / "index.html", width=width)
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    # Each part of a tile is on one line, and inside the tile, which is inside the screen.
    misfits = page.locator(".groups li > *, .figures b").evaluate_all(
        """parts => parts.filter(part => {
            const own = part.getBoundingClientRect();
            const tile = part.parentElement.getBoundingClientRect();
            const line = parseFloat(getComputedStyle(part).lineHeight);
            return own.height > 1.5 * line || own.right > tile.right + 1 || tile.right > innerWidth;
        }).map(part => part.textContent)"""
    )
    assert misfits == [] and page.locator(".groups li").count() == 16
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_students_page_says_what_became_of_each_of_their_files(tmp_path, out, toy, open_page):
    files = {
        "a_1001_7001_total.py": WRONG,
        "a_1001_7002_total-1.py": RIGHT,
        "a_1001_7003_README.md": "Hello.",
        "b_1002_text.html": "<p>It is on my other computer.</p>",
    }
    (download := tmp_path / "download").mkdir()
    for name, text in files.items():
        (download / name).write_text(text)
    judge.grade(download, out, problems="total", problem_set=toy)

    first, second = (
        " ".join(open_page(out / f"feedback/{each}.html").text_content("#files").split())
        for each in (1001, 1002)
    )
    assert "total-1.pyGraded." in first and "7001_total.pySuperseded. By a_1001_7002" in first
    assert "1 passed over" in first and "README.md" in first and "b_1002" not in first
    assert "b_1002_text.htmlNot graded, and listed for your instructor" in second
    assert "It is a text entry" in second and "a_1001" not in second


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
