"""An assignment whose set has something of every kind that a kit must leave out."""

from tests.support.sets import CASES, SPEC, write_set

MODEL = """\
def total(numbers):
    running_sum_of_the_model = 0
    for number in numbers:
        running_sum_of_the_model += number
    return running_sum_of_the_model
"""
BRUTE = "def total(numbers):\n    return numbers[0] + total(numbers[1:]) if numbers else 0\n"
TEACHING = """\
# A comment of the author's: it is only a fold.
rules: {sum_is_small: The sum is under a million.}
hints: [Think of a shopping receipt., Add each number in its turn.]
lesson:
  idea: Keep a running sum as you go.
  time: O(n), for n numbers in all.
  space: O(1), for the sum alone.
  pitfalls: [An empty list adds up to zero.]
  interview: I add them one after another.
mistakes:
  - {id: drops-the-last, message: You stop one number too early.}
"""
RULE = """

def sum_is_small(numbers):
    return abs(sum(each for each in numbers)) < 10**6
"""
PICK_SPEC = """\
format: 1
id: pick
title: Pick
statement: Return the position of any largest number.
signature:
  function: pick
  returns: int
  parameters:
    - {name: numbers, type: "list[int]", constraints: {max_length: 9, items: {min: 0, max: 9}}}
rules: {is_not_empty: There is a number.}
comparison: {checker: check}
examples:
  - {args: {numbers: [2, 3, 3]}, expected: 1}
groups:
  - {name: sweep, generator: sweep, sweep: {always: 20}}
"""
PICK_MODEL = "def pick(numbers):\n    return numbers.index(max(numbers))\n"
PICK_LAST = (
    "def pick(numbers):\n    return max(range(len(numbers)), key=lambda i: (numbers[i], i))\n"
)
PICK_CASES = """\
def is_not_empty(numbers):
    return len(numbers) >= 1 and numbers is not None


def sweep(rng):
    for _ in range(30):
        yield {"numbers": [rng.randint(0, 3) for _ in range(rng.randint(1, 9))]}


"""
CHECKER = """\
from reference.shared import same_at, unused_helper


def check(args, expected, got):
    sweep = args["numbers"]
    return None if same_at(sweep, got, expected) else "That is not a largest number."
"""
SHARED = """\
def same_at(numbers, first, second):
    return numbers[second] in numbers[first : first + 1]


def unused_helper(numbers):
    return sorted(numbers, reverse=True)[0]
"""
STARTER = "def total(numbers):\n    # Café rules: no shortcuts.\n    ...\n"
ASSIGNMENT = """\
format: 1
title: Week 1
set: set
problems:
  - {id: total, points: 60, starter: given.py, file: adding.py, forbid: [sum]}
  - {id: pick, points: 40}
"""
RIGHT = MODEL.replace("running_sum_of_the_model", "result")
# It passes the example.
IGNORES_NEGATIVES = RIGHT.replace("+= number", "+= max(number, 0)")


def write_pick(root, checker=CHECKER, shared=SHARED):
    write_set(root, PICK_SPEC, "pick", solution=PICK_MODEL, cases=PICK_CASES + checker)
    (root / "reference/shared.py").write_text(shared)
    return root


def write_toy(folder):
    """Gives the assignment file."""
    root = write_pick(folder / "set")
    witness = "def witness(numbers):\n    return ' + '.join(map(str, numbers))\n"
    write_set(
        root, SPEC + TEACHING, solution=MODEL, brute=BRUTE, cases=CASES + RULE, feedback=witness
    )
    others = {
        "accepted/builtin.py": "def total(numbers):\n    return sum(reversed(list(numbers)))\n",
        "mistakes/drops_the_last.py": "def total(numbers):\n    return sum(list(numbers)[:-1])\n",
        "__pycache__/solution.cpython-311.pyc": MODEL,
    }
    for name, text in others.items():
        (path := root / "reference/total" / name).parent.mkdir()
        path.write_text(text)
    (folder / "given.py").write_bytes(STARTER.replace("\n", "\r\n").encode("utf-16"))
    (folder / "week1.yaml").write_text(ASSIGNMENT)
    return folder / "week1.yaml"


def files_of(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
