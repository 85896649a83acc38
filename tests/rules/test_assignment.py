"""Rules as an instructor writes them, and wherever a class is graded."""

import contextlib
import zipfile

import pytest

import judge
from judge.classroom.intake.assignment import load_assignment
from judge.problem.language_rules import LanguageRules
from judge.problem.problem_set import ProblemSet
from judge.storage.cache import Cache
from tests.classroom.container import Container
from tests.classroom.toy import function
from tests.support.sets import SPEC, write_set

# The model breaks the first two.
RULES = "forbid: [sum]\nimplicit_imports: false\nallow: [numpy]\n"
MODEL = function("return sum(deque(numbers))").replace("def", "from collections import deque\ndef")
HANDED_IN = {
    "banned": (function("return sum(numbers)"), "forbidden"),
    "implicit": (function("return reduce(add, numbers, 0)"), "runtime_error"),
    "numpy": (
        function(
            "import numpy", "return numpy.ones(len(numbers), int) @ numpy.array(numbers, int)"
        ),
        "accepted",
    ),
}


@pytest.fixture
def assignment(tmp_path):
    write_set(tmp_path / "set", solution=MODEL)

    def write(top="", problem=""):
        path = tmp_path / "week.yaml"
        path.write_text(f"format: 1\nset: set\n{top}problems:\n  - id: total\n{problem}")
        return path

    return write


def rules_in(path):
    return load_assignment(path, (), None, Cache()).problems["total"].spec.language_rules


def hand_in(folder, students=HANDED_IN):
    for name in students:
        (folder / name).mkdir(parents=True)
        (folder / name / "total.py").write_text(HANDED_IN[name][0])
    return folder


def verdicts(results):
    return {each.student: each.work[0].judged.verdict for each in results.students}


def test_a_problems_lists_add_to_the_tops_and_win_where_they_differ(assignment):
    top = "forbid: [heapq, sorted]\nallow: [numpy, zlib]\nimplicit_imports: no\n"
    own = "    forbid: [.sort, zlib]\n    allow: [heapq]\n"
    rules = rules_in(assignment(top, own))
    assert (rules.forbid, rules.packages) == (("sorted", ".sort", "zlib"), ("numpy",))
    assert not rules.implicit_imports
    assert rules_in(assignment(top, "    implicit_imports: true\n")).implicit_imports
    assert rules_in(assignment("forbid:\nallow: []\n")) == LanguageRules()


@pytest.mark.slow
def test_every_form_of_entry_is_taken(assignment):
    entries = (
        "heapq, os, networkx, sorted, builtins.min, deque, heapq.heappush, sort, .sort, list.sort, "
        "Counter.most_common, collections.deque.rotate, inf, itertools.batched, argsort, "
        "numpy.linalg, numpy.linalg.inv, ndarray.sort, random.shuffle, sys.setrecursionlimit"
    )
    rules = rules_in(assignment(f"allow: [numpy]\nforbid: [{entries}]\n"))
    assert rules.forbid == tuple(entries.split(", "))


@pytest.mark.parametrize(
    ("key", "entry", "cause"),
    [
        ("forbid", "heapqq", "Did you mean `heapq`?"),
        ("forbid", "heapq.heapush", "Did you mean `heapq.heappush`?"),
        ("forbid", ".srot", "Did you mean `.sort`?"),
        ("forbid", "list.sorted", "Did you mean `list.sort`?"),
        ("forbid", "Sorted", "Did you mean `sorted`?"),
        ("forbid", "sort()", "Write `sort`."),
        ("forbid", "heapq sorted", "Give one for each entry"),
        ("forbid", "while", "part of the language"),
        ("forbid", "numpy.sort", "Write only `numpy`."),
        ("allow", "nunpy", "Did you mean `numpy`?"),
        ("allow", "qqqzzz", "Install it with pip."),
        ("allow", "numpy.linalg", "Write `numpy`"),
        ("allow", "sorted", "is a builtin"),
    ],
)
def test_an_entry_that_names_nothing_is_an_error(assignment, key, entry, cause):
    path = assignment(problem=f"    {key}:\n      - bisect\n      - {entry}\n")
    with pytest.raises(judge.InputError) as caught:
        rules_in(path)
    assert str(caught.value).startswith(f"{path}, line 7: ") and cause in str(caught.value)


def test_so_it_is_at_the_top_and_in_a_spec(assignment, tmp_path):
    with pytest.raises(judge.InputError, match=r"line 4: `heapq` is under both"):
        rules_in(assignment("forbid: [heapq]\nallow: [heapq]\n"))
    root = write_set(tmp_path / "other", f"forbid: [sroted]\n{SPEC}")
    with pytest.raises(judge.InputError, match=r"total.yaml, line 1: .* `sorted`\?"):
        ProblemSet(root, Cache()).get("total")


def test_a_class_is_graded_again_when_a_rule_changes(assignment, tmp_path):
    folder, out = hand_in(tmp_path / "class"), tmp_path / "out"
    ruled = judge.grade(folder, out, assignment=assignment(RULES))
    assert verdicts(ruled) == {name: verdict for name, (_, verdict) in HANDED_IN.items()}
    assert judge.grade(folder, out, assignment=assignment(RULES)).judged_now == 0
    plain = judge.grade(folder, out, assignment=assignment())
    assert verdicts(plain) == {"banned": "accepted", "implicit": "accepted", "numpy": "forbidden"}


@pytest.mark.slow
def test_grading_without_the_policy_keeps_the_bans_and_warns(assignment, tmp_path):
    folder, file = hand_in(tmp_path / "class", ["banned"]), assignment("forbid: [sum]\n")
    results = judge.grade(folder, tmp_path / "out", assignment=file, policy=False)
    assert verdicts(results) == {"banned": "forbidden"}
    assert any("can get round them" in each for each in results.warnings)


@pytest.mark.slow
def test_nothing_is_graded_without_an_allowed_package(tmp_path, monkeypatch):
    (tmp_path / "damaged.py").write_text("raise OSError")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.syspath_prepend(tmp_path / "script")
    root = write_set(tmp_path / "set", f"allow: [damaged]\n{SPEC}")
    with pytest.raises(judge.InputError, match="total allows `damaged`"):
        judge.grade(
            hand_in(tmp_path / "class"), tmp_path / "out", problems="total", problem_set=root
        )
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
def test_a_kit_judges_alike(assignment, tmp_path):
    kit, folder = tmp_path / "kit", hand_in(tmp_path / "class")
    judge.export_kit(kit, assignment=assignment(RULES))
    for name, (_, verdict) in HANDED_IN.items():
        assert judge.submit(folder / name / "total.py", problem_set=kit).verdict == verdict


@pytest.mark.slow
def test_an_instructor_is_told_of_a_starter_that_breaks_a_ban(assignment, tmp_path):
    (tmp_path / "given.py").write_text(function("raise NotImplementedError", "return sum(numbers)"))
    file = assignment("forbid: [sum]\n", "    starter: given.py\n")
    (warning,) = judge.export_kit(tmp_path / "kit", assignment=file).warnings
    assert warning.startswith("The starter of total breaks the assignment's rules. Line 3:")


@pytest.mark.slow
def test_a_cluster_grades_alike(assignment, tmp_path):
    from tests.classroom.dask_cluster import Cluster

    with contextlib.closing(Cluster(tmp_path)) as cluster:
        cluster.start_scheduler()
        with cluster.workers(1):
            results = judge.grade(
                hand_in(tmp_path / "class"),
                tmp_path / "out",
                assignment=assignment(RULES),
                scheduler=cluster.address,
            )
    assert verdicts(results) == {name: verdict for name, (_, verdict) in HANDED_IN.items()}


@pytest.mark.slow
def test_gradescope_grades_alike_and_installs_the_package(assignment, tmp_path):
    container = Container(tmp_path / "autograder", assignment=assignment(RULES))
    with zipfile.ZipFile(container.export.file) as archive:
        assert b"\nnumpy==" in archive.read("requirements.txt")
    for source, verdict in HANDED_IN.values():
        (test,) = container.grade(source)["tests"]
        assert test["output"].lower().startswith(verdict.replace("_", " "))
