"""A problem's fingerprint changes with all that can change a result, and with nothing else."""

import pytest

from judge.problem.problem_set import ProblemSet
from judge.storage.cache import Cache
from tests.support.sets import CASES, SOLUTION, SPEC

SPEC_FILE, FOLDER = "problems/add-up.yaml", "reference/add-up"
FILES = {
    SPEC_FILE: SPEC.replace("id: total", "id: add-up")
    + "hints: [Add.]\nmistakes: [{id: known, verdicts: [wrong_answer], message: Oops.}]\n",
    f"{FOLDER}/solution.py": SOLUTION,
    f"{FOLDER}/cases.py": f"from reference import direct\nfrom . import own\n{CASES}",
    f"{FOLDER}/own.py": "import reference.add_up.deeper\n",
    f"{FOLDER}/feedback.py": "def witness(numbers):\n    from reference.package.inner import x\n",
    "reference/direct.py": "import reference.indirect\nWORDS = 'words.txt'\n",
    f"{FOLDER}/brute.py": "import reference.for_brute\n",
}
MATTERS = [
    *(f"{FOLDER}/{name}" for name in ("solution.py", "cases.py", "feedback.py", "own.py")),
    *(f"{FOLDER}/{name}" for name in ("deeper.py", "mistakes/known.py", "data/large.json")),
    *(f"reference/{name}" for name in ("direct.py", "indirect.py", "words.txt")),
    *(f"reference/package/{name}" for name in ("__init__.py", "inner.py")),
]
DOES_NOT = [
    *(f"{FOLDER}/{name}" for name in ("brute.py", "picture.py", "accepted/other.py", "README.md")),
    *(f"{FOLDER}/{name}" for name in (".cases.py.swp", "cases.py~")),
    *(
        f"reference/{name}"
        for name in ("unused.py", "for_brute.py", "package/other.py", "todo.txt")
    ),
]


@pytest.fixture
def changes(tmp_path):
    def fingerprint(files):
        for name, text in (dict.fromkeys(MATTERS + DOES_NOT, "") | files).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        return ProblemSet(tmp_path, Cache()).get("add-up").fingerprint

    return lambda edits, base=FILES: fingerprint(base) != fingerprint(base | edits)


@pytest.mark.parametrize("file", MATTERS + DOES_NOT)
def test_a_file_counts_if_judging_uses_it(file, changes):
    assert changes({file: FILES.get(file, "") + "EDITED = 1\n"}) == (file in MATTERS)


@pytest.mark.parametrize(
    ("old", "new", "matters"),
    [
        ("[Add.]", "[Add them.]", False),
        ("Add up the numbers.", "Sum them.", False),
        ("title: Total", "# A comment.\ntitle: Sum\norder: 3\naliases: [sum]", False),
        ("expected: 5}", "expected: 5, note: Easy.}", False),
        ("expected: 5", "expected: 6", True),
        ("weight: 2", "weight: 3", True),
        ("cpu_seconds: 0.5", "cpu_seconds: 1", True),
        ("Oops.", "Look again.", True),
    ],
)
def test_a_key_of_the_spec_counts_if_judging_uses_it(old, new, matters, changes):
    assert old in FILES[SPEC_FILE]
    assert changes({SPEC_FILE: FILES[SPEC_FILE].replace(old, new)}) == matters


@pytest.mark.parametrize("loader", ["import importlib", "__import__(name)", "sys.path.append(x)"])
def test_code_that_loads_modules_by_name_depends_on_them_all(loader, changes):
    base = FILES | {f"{FOLDER}/own.py": loader}
    assert changes({"reference/unused.py": "EDITED = 1\n"}, base)
