"""A kit has as much of a set's code as its checkers use, and never an answer."""

import pytest

import judge
from judge.classroom.exports.kit.checker import CheckerCode, NeedsAnswer, joined
from judge.practice.history import History
from judge.problem.problem_set import ProblemSet
from judge.storage.cache import Cache
from tests.kit.toy import CHECKER, PICK_LAST, PICK_MODEL, SHARED, files_of, write_pick

CHECK = """
def check(args, expected, got):
    numbers = args["numbers"]
    return None if numbers[{}] in numbers[got : got + 1] else "No."
"""
BY_THE_MODEL = CHECK.format("pick(numbers)")
FIRST = "def pick(numbers):\n    return 0\n"
NEEDING_AN_ANSWER = {
    "relative": ("from .solution import pick" + BY_THE_MODEL, ""),
    "absolute": ("from reference.pick.solution import pick" + BY_THE_MODEL, ""),
    "star": ("from .solution import *" + BY_THE_MODEL, ""),
    "module": ("from . import solution as s" + CHECK.format("s.pick(numbers)"), ""),
    "inside": (
        BY_THE_MODEL.replace("    numbers =", "    from .solution import pick\n    numbers ="),
        "",
    ),
    "tried": (
        "try:\n    from .solution import pick\nexcept ImportError:\n    pass" + BY_THE_MODEL,
        "",
    ),
    "shared": (
        "from reference.shared import pick" + BY_THE_MODEL,
        "from .pick.solution import pick",
    ),
    "shared module": (
        "import reference.shared" + CHECK.format("reference.shared.best(numbers)"),
        "from reference.pick import solution\ndef best(given):\n    return solution.pick(given)",
    ),
    "shared star": (
        "from reference.shared import *" + BY_THE_MODEL,
        "from .pick.solution import *",
    ),
    "another problem's": ("from reference.other.brute import pick" + BY_THE_MODEL, ""),
    "by name": (
        "import importlib\npick = importlib.import_module('.solution', __package__).pick"
        + BY_THE_MODEL,
        "",
    ),
    "copied": (PICK_MODEL.replace("pick", "best") + CHECK.format("best(numbers)"), ""),
}


def code_of(root):
    return CheckerCode(ProblemSet(root, Cache()).get("pick"), "check")


def exported(root):
    out = root / "kit"
    return out, judge.export_kit(out, problems="pick", problem_set=root)


def test_a_kit_judges_by_the_checker(kit, solution):
    assert (
        judge.submit(solution(PICK_LAST), problem_set=kit).label == "Accepted on the public cases"
    )
    assert judge.submit(solution(FIRST), problem_set=kit).message == "That is not a largest number."


def test_only_what_the_checker_uses_is_copied(kit):
    used = CHECKER.replace(", unused_helper", "")
    assert (kit / "reference/pick/cases.py").read_text() == used
    assert (kit / "reference/shared.py").read_text() == SHARED.partition("\n\n")[0] + "\n"


@pytest.mark.parametrize("way", NEEDING_AN_ANSWER)
def test_each_way_of_reaching_an_answer_is_seen(tmp_path, way):
    with pytest.raises(NeedsAnswer, match="an answer"):
        code_of(write_pick(tmp_path, *NEEDING_AN_ANSWER[way]))


def test_what_fills_in_a_checkers_values_is_copied_too(tmp_path):
    setting_up = "WORDS = {}\nWORDS[0] = 'a'\ndef fill():\n    WORDS[1] = 'b'\nfill()\n"
    others = "SIZES = []\nSIZES.append(3)\nif __name__ == '__main__':\n    print(WORDS)\n"
    root = write_pick(
        tmp_path, setting_up + others + "def check(a, e, g):\n    return WORDS.get(g)"
    )
    text = joined([code_of(root).files["reference/pick/cases.py"]])
    exec(text, namespace := {})
    assert namespace["WORDS"] == {0: "a", 1: "b"}
    assert "SIZES" not in text and "print" not in text


def test_without_its_checker_a_kit_calls_no_answer_wrong_or_right(tmp_path, solution):
    kit, made = exported(write_pick(tmp_path, *NEEDING_AN_ANSWER["shared"]))
    (warning,) = made.warnings
    assert "imports an answer (reference/shared.py imports reference/pick/solution.py)" in warning
    assert [name for name in files_of(kit) if name.endswith(".py")] == ["starters/pick.py"]
    assert judge.submit(solution(PICK_MODEL), problem_set=kit, record=False).unchecked == 0
    report = judge.submit(solution(FIRST), problem_set=kit, record=True)
    assert "not recorded" in report.notes[-1] and not History(kit).attempts()
    assert report.label == "Ran, but not fully checked" and 0 < report.unchecked < 31
    assert "the kit cannot tell" in report.notes[-2]
    of_another_type = solution(FIRST.replace("0", "'0'"))
    assert judge.submit(of_another_type, problem_set=kit).verdict == "wrong_answer"


def test_an_import_that_the_checker_does_not_use_is_left_out(tmp_path):
    kit, made = exported(write_pick(tmp_path, "from .solution import pick\n" + CHECKER))
    assert "reference/pick/cases.py imports reference/pick/solution.py" in made.warnings[0]
    assert "solution" not in (kit / "reference/pick/cases.py").read_text()


@pytest.mark.parametrize("name, works", [("'zero.txt'", True), ("'zero' + '.txt'", False)])
def test_a_checker_is_kept_only_if_its_copy_works(tmp_path, name, works):
    reads = f"from pathlib import Path\nZERO = int(Path(__file__).with_name({name}).read_text())"
    root = write_pick(tmp_path, reads + CHECK.format("expected + ZERO"))
    (root / "reference/pick/zero.txt").write_text("0")
    _, made = exported(root)
    files = ("reference/pick/cases.py", "reference/pick/zero.txt")
    assert made.problems[0].checker_files == files * works
    assert any("does not work without" in each for each in made.warnings) != works


def test_an_own_case_that_breaks_the_checker_is_no_fault_of_the_judge(kit, solution):
    case = '{"args": {"numbers": []}, "expected": 1}'
    report = judge.run(solution(FIRST), args=case, problem_set=kit)
    assert report.is_unchecked and "There is a number." in report.notes[-1]
