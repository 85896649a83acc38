"""Copies are found, and chance agreement is not. Only the instructor is told."""

import json
import shutil
import sqlite3

import pytest
from msgspec.structs import replace

import judge
from judge.classroom.marking.similarity.comparison import MAX_LINE_LENGTH, MAX_LINES
from judge.classroom.marking.similarity.ranking import MAX_CANDIDATES, Ranking
from judge.classroom.marking.similarity.solution import Solution
from judge.problem.problem_set import ProblemSet
from judge.report.class_files import class_files
from judge.sandbox.inside.protocol import FEATURE
from judge.storage.cache import Cache
from tests.classroom.classes import write_folder
from tests.classroom.copies import DISGUISED, ORIGINAL, unrelated
from tests.classroom.toy import function, write_toy
from tests.support.command import run_judge

LOOP = function("result = 0", "for each in numbers:", "    result += each", "return result")
HOSTILE = "</mark></div><img src=x onerror=alert(1)>"


def pairs_in(results):
    return [each.students for each in results.similar]


def flags_in(results):
    found = ((each.student, flag) for each in results.students for flag in each.work[0].flags)
    return {student: flag for student, flag in found if "same code" in flag}


@pytest.fixture(scope="module")
def graded(tmp_path_factory, toy):
    folder = tmp_path_factory.mktemp("similar")
    sources = {
        "original": ORIGINAL,
        "renamed": ORIGINAL.replace("spare", "rest"),
        "<b>rewritten": DISGUISED.replace("return out", f"return out  # {HOSTILE}"),
        "short": LOOP,
        "short too": LOOP.replace("result", "so_far"),
        "own": unrelated(1),
        "not started": "# To do.",
    }
    download = write_folder(folder / "class", sources)
    return judge.grade(download, folder / "out", problems="total", problem_set=toy), folder


def test_copies_are_ranked_for_the_instructor_alone(graded):
    results, folder = graded
    written = json.loads((folder / "out/results.json").read_text())

    assert sorted(pairs_in(results)) == [
        ("<b>rewritten", "original"),
        ("<b>rewritten", "renamed"),
        ("original", "renamed"),
    ]
    scores = [each["score"] for each in written["similar"]]
    assert scores == sorted(scores, reverse=True) and 0.8 < scores[-1] <= scores[0] < 1
    assert set(written["similar"][0]) == {"problem", "students", "score"}
    assert "features" not in written["students"][0]["work"][0]["judged"]
    assert flags_in(results) == {
        "original": "same code as renamed",
        "renamed": "same code as original",
    }
    assert {each.total for each in results.students if each.student in flags_in(results)} == {100}
    for page in (folder / "out/feedback").iterdir():
        assert not any(word in page.read_text() for word in ("same code", "Similar", "↔"))


@pytest.mark.slow
def test_a_rerun_needs_no_judging_even_if_the_features_were_not_stored(graded, toy, tmp_path):
    results, folder = graded
    out = shutil.copytree(folder / "out", tmp_path / "out")
    again = judge.grade(folder / "class", out, problems="total", problem_set=toy)
    database = sqlite3.connect(out / "state.sqlite3", isolation_level=None)
    for key, result in database.execute("SELECT key, result FROM judged").fetchall():
        stored = json.loads(result)
        del stored["features"]
        database.execute("UPDATE judged SET result = ? WHERE key = ?", (json.dumps(stored), key))
    database.close()
    without = judge.grade(folder / "class", out, problems="total", problem_set=toy)

    assert (again.judged_now, without.judged_now) == (0, 0)
    assert again.comparisons == without.comparisons == results.comparisons


@pytest.mark.slow
def test_the_report_shows_pairs_side_by_side(graded, open_page):
    page = open_page(graded[1] / "out/index.html")
    pair = page.locator(".comparison", has_text="<b>rewritten").first
    pair.evaluate("pair => pair.open = true")
    copy, original = pair.locator(".side").all()

    assert copy.bounding_box()["y"] == original.bounding_box()["y"]
    assert HOSTILE in copy.inner_text() and page.locator("#similar img").count() == 0
    assert "total ↔ carry" in pair.locator(".key").inner_text()
    marked = copy.locator("mark").all_inner_texts()
    assert not [line for line in marked if "steps" in line or "sorted" in line]
    copy.locator("mark", has_text="ord(letter)").hover()
    assert "ord(text[place])" in original.locator(".pointed").inner_text()


def test_the_report_does_not_grow_with_the_number_of_pairs(graded, toy, tmp_path):
    specs = {"total": ProblemSet(toy, Cache()).get("total").spec}
    few, many = (
        class_files(replace(graded[0], similar=graded[0].similar * times), specs, [], tmp_path)
        for times in (300, 10_000)
    )
    assert len(many["index.html"]()) - len(few["index.html"]()) < 10


@pytest.mark.slow
def test_starter_code_counts_for_nothing(grade, tmp_path):
    helpers = ORIGINAL.replace("def total", "def given")
    (tmp_path / "starter.py").write_text(helpers + function("pass"))
    assignment = tmp_path / "assignment.yaml"
    assignment.write_text("format: 1\nproblems: [{id: total, starter: starter.py}]\n")
    filled = helpers + function("return given(sorted(numbers))")
    sources = {"a": filled, "b": filled.replace("spare", "x"), "c": helpers + function("pass")}

    results = grade(sources, assignment=assignment)
    assert (pairs_in(results), flags_in(results)) == ([], {"c": "same code as the starter file"})
    assert pairs_in(grade({})) == [("a", "b")]


def test_what_most_of_a_class_shares_is_a_warning_and_no_flag(grade):
    results = grade({name: ORIGINAL.replace("spare", name * 2) for name in "abcd"})
    assert (pairs_in(results), flags_in(results)) == ([], {})
    assert results.warnings[0].startswith("4 students have the same code for total")


def test_short_code_is_flagged_only_if_a_comment_agrees_too(grade):
    remarked = f"# I add them up one at a time\n{LOOP}"
    results = grade({"a": remarked, "b": remarked, "c": LOOP, "d": LOOP})
    assert flags_in(results) == {"a": "same code as b", "b": "same code as a"}


@pytest.mark.slow
def test_a_copy_of_a_long_model_answer_is_flagged(grade, tmp_path):
    long_toy = write_toy(tmp_path / "set", solution=ORIGINAL)
    results = grade({"a": ORIGINAL.replace("spare", "rest")}, problem_set=long_toy)
    assert flags_in(results) == {"a": "same code as the model answer"}


@pytest.mark.slow
def test_one_copied_function_is_found_in_a_module_among_other_work(grade, tmp_path):
    taken = unrelated(1, "taken")
    main = function("return taken(numbers) + own(numbers)")
    (tmp_path / "class/b").mkdir(parents=True)
    (tmp_path / "class/b/extra.py").write_text(taken + "#\n" * 300 + "#" * 5000)
    results = grade(
        {
            "a": taken + unrelated(2, "own", 40) + main,
            "b": "from extra import taken\n" + unrelated(3, "own", 40) + main,
        }
    )

    (shown,) = results.comparisons
    assert shown.functions[0] == ("taken", "taken")
    lines = [line for file in shown.sides[1].files for line in file.lines]
    assert shown.sides[1].files[-1].name == "extra.py" and not shown.sides[1].is_whole
    assert len(lines) <= MAX_LINES and all(len(e.code) <= MAX_LINE_LENGTH + 1 for e in lines)


@pytest.mark.slow
def test_earlier_terms_are_compared_with_this_one_alone(graded, toy, tmp_path):
    download = write_folder(tmp_path / "2024/out", {"x": unrelated(2), "y": unrelated(2)})
    now = write_folder(tmp_path / "now", {"own": unrelated(1), "new": unrelated(2)})
    done = run_judge(
        *("grade", now, "--out", tmp_path / "out", "--problem", "total", "--set", toy),
        *("--earlier", graded[1] / "out", "--earlier", download, "--earlier", download),
    )

    results = json.loads((tmp_path / "out/results.json").read_text())
    assert sorted(each["students"] for each in results["similar"]) == [
        ["new", "2024/out/x"],
        ["new", "2024/out/y"],
        ["own", f"{graded[1].name}/out/own"],
    ]
    assert [each["student"] for each in results["students"]] == ["new", "own"]
    assert "new and 2024/out/x" in done.stdout
    assert "of 2024/out" in (tmp_path / "out/index.html").read_text()


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("class", "compared with themselves"),
        ("out", "compared with themselves"),
        ("nowhere", "cannot be read"),
        ("damaged", "results.json is damaged"),
        ("other", "holds no solution to total"),
    ],
)
def test_an_unusable_earlier_term_stops_the_run(name, said, grade, tmp_path, out):
    for folder, text in ("damaged", "{"), ("other", '{"format": 1, "students": []}'):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "results.json").write_text(text)
    with pytest.raises(judge.InputError, match=said):
        grade({"a": LOOP}, earlier=tmp_path / name)
    assert not out.exists()


def made_of(student, *features):
    packed = b"".join(FEATURE.pack(each, 1, 1) for some in features for each in some)
    return Solution(str(student), None, (), packed)


@pytest.mark.parametrize(("size", "ring"), [(2, 2), (5, 3), (10, 5), (30, 8), (300, 30)])
def test_a_ring_is_found_in_a_class_that_shares_much(size, ring):
    everybodys = range(200) if size > ring else ()
    solutions = [
        made_of(n, everybodys, range(start := 1000 * max(1, n - ring + 2), start + 120))
        for n in range(size)
    ]
    pairs = Ranking(solutions, set()).pairs()
    assert {int(each.student) for pair in pairs for each in pair[1:]} == set(range(ring))
    assert len(pairs) <= MAX_CANDIDATES * ring


def test_features_that_are_cut_short_do_no_harm():
    cut = made_of("a", range(200))
    cut = cut._replace(packed=cut.packed[:-3])
    assert len(Ranking([cut, made_of("b", range(200))], set()).pairs()) == 1
