import csv
import html
import io
import json
import re
import shutil
import zipfile

import pytest

import judge
from tests.classroom.classes import grades_in
from tests.classroom.copies import ORIGINAL
from tests.classroom.marks import mark, read_rows
from tests.classroom.toy import function, generated_numbers, numbers_in

SLIP = function("return sum(numbers[1:])")
# The first two are namesakes, and the last two are copies of each other.
CLASS = {
    "11": ("Student Twin", SLIP + "# eleven's own\n", "Eleven, see me."),
    "12": ("Student Twin", function("return sum(numbers[:100])") + "# twelve's own\n", "<b>Twelve"),
    "13": ("=Student_Zoë", ORIGINAL + "# thirteen's own\n", "=1+1\n-2;@SUM(A1)\t+3"),
    "14": ("~Student Copy", ORIGINAL + "# fourteen's own\n", "Fourteen\xa0!"),
}
ROSTER = (
    "id,E-mail Address\n"
    "11,a@example.org\n12,b@example.org\n13,c@example.org\n14,C@example.org\n15,\n"
)
WORKSHEET = "Identifier,Grade,Maximum Grade,Last modified (grade)\n" + "".join(
    f"Participant {each},,100.00,-\n" for each in CLASS
)


def run(folder, toy, **options):
    files = {"assignment": "a.yaml", "roster": "roster.csv", "gradebook": "worksheet.csv"}
    files = {key: folder / name for key, name in files.items()}
    return judge.grade(folder / "class", folder / "out", problem_set=toy, **files | options)


@pytest.fixture(scope="module")
def returned(tmp_path_factory, toy):
    folder = tmp_path_factory.mktemp("returning")
    for student, (name, source, _) in CLASS.items():
        own = folder / "class" / f"{name}_{student}_assignsubmission_file"
        own.mkdir(parents=True)
        (own / "total.py").write_text(source, encoding="utf-8")
    (folder / "roster.csv").write_text(ROSTER)
    (folder / "worksheet.csv").write_text(WORKSHEET)
    (folder / "a.yaml").write_text(
        "format: 1\nfeedback: line\nproblems: [{id: total, by_hand: 20}]\n"
    )
    run(folder, toy)
    for at, (student, (_, _, comment)) in enumerate(CLASS.items()):
        mark(folder / "out", student, points=f"{10 + at},5", comment=comment)
    return run(folder, toy), folder / "out"


def participant_of(member):
    """By Moodle's rule."""
    _, participant, *plugin, file = member.split("_", 4)
    assert plugin == ["assignsubmission", "file"] and file == "feedback.html"
    assert not member.startswith((".", "~")) and "/" not in member
    return participant


def zipped_pages(out):
    with zipfile.ZipFile(out / "moodle-feedback.zip") as archive:
        return {participant_of(name): archive.read(name).decode() for name in archive.namelist()}


def mail(out):
    return {row["student"]: row for row in read_rows(out / "mail-merge.csv")}


def test_totals_agree_in_every_output(returned):
    results, out = returned
    due = {"11": "30.5", "12": "51.5", "13": "92.5", "14": "93.5"}
    assert results.judged_now == 0
    assert (
        grades_in(out) == {key: row["grade"] for key, row in mail(out).items()} == due | {"15": "0"}
    )
    assert [row["Grade"] for row in read_rows(out / "upload.csv")] == [
        f"{n}0" for n in due.values()
    ]
    stored = json.loads((out / "results.json").read_text("utf-8"))["students"]
    assert [each["total"] for each in stored] == [*map(float, due.values()), 0]
    for student, total in due.items():
        assert f"<b>{total}</b> of 100 points" in zipped_pages(out)[student]
        assert mail(out)[student]["message"].startswith(f"Your grade for Total is {total} of 100.")
        assert f'<td data-number="{total}"><b>' in (out / "index.html").read_text("utf-8")


def test_the_zip_has_the_page_of_each_participant_who_handed_in(returned):
    _, out = returned
    assert zipped_pages(out) == {
        each: (out / f"feedback/{each}.html").read_text("utf-8") for each in CLASS
    }
    assert "Nothing handed in" in (out / "feedback/15.html").read_text("utf-8")


def test_each_student_gets_only_their_own(returned, toy):
    results, out = returned
    report = html.unescape((out / "index.html").read_text("utf-8"))
    works = {each.student: each.work[0] for each in results.students}
    patch = [
        line[1:].strip()
        for line in works["11"].judged.repair.patch.split("\n")[2:]
        if line[:1] == "+"
    ]
    flags = [flag for each in works.values() for flag in each.flags]
    hidden = generated_numbers(toy, results.seed)
    assert patch and flags and results.similar and hidden & numbers_in(report)
    assert all(each in report for each in patch + flags)
    names = {each.student: each.name for each in results.students}

    def own(student):
        _, source, comment = CLASS[student]
        return {names[student], source.splitlines()[-1], comment.partition("\n")[0]}

    for student in CLASS:
        page, row = html.unescape(zipped_pages(out)[student]), mail(out)[student]
        told = " ".join([page, *row.values()])
        assert all(each in page for each in own(student))
        assert CLASS[student][2].partition("\n")[0] in row["message"]
        others = {text for other in CLASS for text in own(other)} - own(student)
        secrets = [*others, *flags, str(results.seed), *patch * (student == "11")]
        assert [each for each in secrets if each in told] == []
        assert not hidden & numbers_in(told)
        assert row["page"] == str(out / f"feedback/{student}.html")


def test_an_address_that_two_share_gets_neither_message(returned):
    results, out = returned
    assert [row["email"] for row in mail(out).values()] == [
        "a@example.org",
        "b@example.org",
        "",
        "",
        "",
    ]
    assert any("13, 14 share an email address" in each for each in results.warnings)
    assert any("no address for 15" in each for each in results.warnings)


def test_no_cell_is_a_formula_however_the_sheet_is_split(returned):
    data = (returned[1] / "mail-merge.csv").read_bytes()
    assert data.startswith(b'\xef\xbb\xbf"email",')
    text = data.decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text, newline="")) for cell in row]
    cells += re.split(r"[;\t\r\n]", text)
    assert [each for each in cells if each.lstrip(' "').startswith(tuple("=+-@"))] == []
    assert "│ =1+1\n│ -2;'@SUM(A1)" in text


def test_a_comment_is_shown_as_text(returned, open_page):
    page = open_page(returned[1] / "feedback/12.html")
    assert page.inner_text(".comment p") == "<b>Twelve"
    assert "40 of 80 automatic points, plus 11.5 of 20 by hand." in page.inner_text(".work")


def test_nothing_from_an_earlier_run_lingers(returned, toy, tmp_path):
    folder = shutil.copytree(returned[1].parent, tmp_path / "copy")
    out = folder / "out"
    shutil.rmtree(next((folder / "class").glob("*_12_*")))
    mark(out, "11", comment="Changed.")
    run(folder, toy, roster=None)
    assert list(zipped_pages(out)) == list(mail(out)) == ["11", "13", "14"]
    assert "Changed." in zipped_pages(out)["11"] and "Changed." in mail(out)["11"]["message"]
    run(folder, toy, roster=None, layout="plain")
    assert not (out / "moodle-feedback.zip").exists()
