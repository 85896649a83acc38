"""Patterns, lists and numbers, in a set of five small problems."""

import json

import pytest

import judge
from tests.support.command import run_judge
from tests.support.sets import SOLUTION, SPEC, write_set

CURRICULUM = """\
format: 1
patterns:
  - {name: Sums & Counts, problems: [first, second]}
  - {name: Harder Sums, problems: [third, fourth]}
lists:
  short: [second, fourth]
  detour: [third, first, fourth]
"""
KEYS = {
    "first": "number: 30\ndifficulty: easy\ntopics: [prefix sums]",
    "second": "number: 3\naliases: [runner-up]",
    "third": "difficulty: hard",
    "fourth": "difficulty: easy",
    "extra": "",
}


@pytest.fixture
def root(tmp_path):
    for name, keys in KEYS.items():
        write_set(tmp_path, SPEC.replace("id: total", f"id: {name}\n{keys}"), name)
    (tmp_path / "curriculum.yaml").write_text(CURRICULUM)
    return tmp_path


@pytest.fixture
def attempt(root, solution):
    def submit(problem, source=SOLUTION):
        judge.submit(solution(source), problem, problem_set=root)
        return judge.progress(problem_set=root).next

    return submit


def ids(root, **filters):
    return " ".join(each.id for each in judge.list_problems(problem_set=root, **filters))


@pytest.mark.parametrize(
    ("filters", "found"),
    [
        ({}, "first second third fourth extra"),
        ({"pattern": "sums and counts"}, "first second"),
        ({"pattern": "harder-sums"}, "third fourth"),
        ({"pattern": "hs"}, "third fourth"),
        ({"pattern": "harders"}, "third fourth"),
        ({"text": "HS"}, "third fourth"),
        ({"pattern": "SUMS"}, "first second third fourth"),
        ({"difficulty": "Easy"}, "first fourth"),
        ({"in_list": "detour"}, "third first fourth"),
        ({"in_list": "detour", "difficulty": "easy", "pattern": "hard"}, "fourth"),
        ({"text": "Prefix sum"}, "first"),
        ({"text": "runner"}, "second"),
        ({"text": "3"}, "second"),
        ({"text": "nothing"}, ""),
    ],
)
def test_filters(root, filters, found):
    assert ids(root, **filters) == found


def test_the_status_filter(root, attempt):
    attempt("second"), attempt("third", "def total(numbers): return 0")
    found = [ids(root, status=each) for each in ("solved", "tried", "new", "unsolved")]
    assert found == ["second", "third", "first fourth extra", "first third fourth extra"]


@pytest.mark.parametrize(
    ("option", "choice"),
    [("--pattern", "Harder Sums"), ("--list", "detour"), ("--status", "unsolved")],
)
def test_an_unknown_filter_gives_the_choices(root, option, choice):
    done = run_judge("list", "--set", root, option, "nonsense")
    assert (done.returncode, "`nonsense`" in done.stderr, choice in done.stderr) == (2, True, True)


def test_the_list_is_grouped_unless_it_has_its_own_order(root):
    assert run_judge("list", "--set", root, "--difficulty", "easy").stdout == (
        "Sums & Counts  0 of 1 solved\n   30  easy    new     first\n\n"
        "Harder Sums  0 of 1 solved\n       easy    new     fourth\n"
    )
    assert "solved" not in run_judge("list", "--set", root, "--list", "detour").stdout
    listed = json.loads(run_judge("list", "--set", root, "--json", "runner").stdout)
    assert [
        (each["number"], each["pattern"], each["lists"], each["position"]) for each in listed
    ] == [(3, "Sums & Counts", ["short"], 2)]


@pytest.mark.parametrize("name", ["30", "#30", "0030"])
def test_a_number_names_a_problem(root, name):
    assert judge.show(name, problem_set=root).id == "first"


def test_next_keeps_to_a_list_and_then_to_the_pattern_last_tried(root, attempt):
    assert judge.progress(problem_set=root).next == "first"
    following = [attempt(each) for each in ("second", "third", "fourth", "first", "extra")]
    assert following == ["fourth", "fourth", "first", "extra", None]


def test_progress_by_pattern_and_by_list(root, attempt):
    attempt("first"), attempt("third", "def total(numbers): return 0")
    found = judge.progress(problem_set=root).patterns
    assert [(e.pattern, e.solved, e.tried, e.total, e.next) for e in found] == [
        ("Sums & Counts", 1, 0, 2, "second"),
        ("Harder Sums", 0, 1, 2, "third"),
    ]
    short = judge.progress(problem_set=root, in_list="short")
    assert (short.solved, len(short.problems), short.next, short.attempts) == (0, 2, "second", ())
    assert "Sums & Counts  ██████░░░░░░   1 of 2\n" in run_judge("progress", "--set", root).stdout


def test_a_problem_solved_after_a_hint_is_counted_apart(root, attempt):
    spec = root / "problems/first.yaml"
    spec.write_text(spec.read_text() + "hints: [Add them up.]\n")
    judge.hint("first", problem_set=root)
    attempt("first"), attempt("second")
    assert judge.progress(problem_set=root).patterns[0].solved_without_hints == 1
    assert "2 of 2  1 with hints" in run_judge("progress", "--set", root).stdout


def test_an_edit_shows_at_once(root):
    assert ids(root, difficulty="hard") == "third"
    spec = root / "problems/fourth.yaml"
    spec.write_text(spec.read_text().replace("easy", "hard"))
    (root / "curriculum.yaml").write_text(CURRICULUM.replace("third, fourth]}", "fourth, third]}"))
    assert ids(root, difficulty="hard") == "fourth third"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_curriculum_as_people_save_it(root, encoding):
    text = CURRICULUM.replace("Harder", "Déjà").replace("\n", "\r\n")
    (root / "curriculum.yaml").write_bytes(text.encode(encoding))
    assert ids(root, pattern="déjà sums") == "third fourth"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("lists:", "list:", "line 5: "),
        ("format: 1", "format: 2", "Upgrade"),
        ("third, fourth]}", "third, first]}", "first"),
        ("lists:", "detected_first: long\nlists:", "no list `long`"),
    ],
)
def test_a_broken_curriculum_costs_only_the_order(root, old, new, cause):
    (root / "curriculum.yaml").write_text(CURRICULUM.replace(old, new))
    done = run_judge("list", "--set", root)
    assert (done.returncode, len(done.stdout.splitlines())) == (0, len(KEYS))
    assert "curriculum.yaml" in done.stderr and cause in done.stderr
    for option in ("--list", "detour"), ("--pattern", "sums"):
        done = run_judge("list", "--set", root, *option)
        assert done.returncode == 2 and cause in done.stderr.partition("Error:")[2]


def test_verify_checks_the_curriculum_and_the_numbers(root):
    (root / "curriculum.yaml").write_text(CURRICULUM.replace("[second, fourth]", "[secnod]"))
    write_set(root, SPEC.replace("id: total", "id: third\nnumber: 3"), "third")
    check = judge.verify(root, shard="1/9").checks[0]
    assert [(each.line, each.cause[:52]) for each in (*check.findings, *check.advice)] == [
        (3, "`3` already names second. Choose another number."),
        (6, "No problem has the id `secnod`. Did you mean `second"),
        (2, "`extra` is in no pattern, so it is listed last. Add "),
    ]
