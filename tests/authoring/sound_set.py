"""A small set that passes strictly, and the edits that break it."""

from judge.authoring.verification import run_one_check

SPEC = "problems/tally.yaml"
FOLDER = "reference/tally"
MODEL, BRUTE, CASES = (f"{FOLDER}/{name}.py" for name in ("solution", "brute", "cases"))
FEEDBACK, PICTURE = f"{FOLDER}/feedback.py", f"{FOLDER}/picture.py"
ACCEPTED, MISTAKE = f"{FOLDER}/accepted/by_filter.py", f"{FOLDER}/mistakes/counts_ties.py"

FILES = {
    SPEC: """\
format: 1
id: tally
title: Tally
statement: Count the numbers above the floor.
signature:
  function: tally
  returns: int
  parameters:
    - name: numbers
      type: list[int]
      constraints:
        min_length: 1
        max_length: 6
        items:
          min: 0
          max: 9
    - {name: floor, type: int}
limits: {cpu_seconds: 0.2, memory_mib: 64, problem_code_seconds: 20}
examples:
  - {args: {numbers: [1, 7], floor: 4}, expected: 1}
groups:
  - name: edges
    cases:
      - {args: {numbers: [0], floor: 2}, expected: 0}
      - {args: {numbers: [9, 9, 9, 9, 9, 9], floor: 2}}
  - {name: sweep, generator: sweep, sweep: {always: 10}}
mistakes:
  - id: counts-ties
    verdicts: [wrong_answer]
    message: A number that equals the floor is not above it.
""",
    MODEL: '''\
"""The model."""
def tally(numbers, floor):
    return len([number for number in numbers if number > floor])
''',
    BRUTE: '''\
"""The brute force."""
def tally(numbers, floor):
    return sum(numbers.count(value) for value in set(numbers) if floor < value)
''',
    CASES: '''\
"""The generators."""
def sweep(rng):
    for _ in range(30):
        numbers = [rng.randint(1, 8) for _ in range(rng.randint(2, 5))]
        yield {"numbers": numbers, "floor": rng.randint(1, 8)}
''',
    ACCEPTED: '''\
"""Another approach."""
def tally(numbers, floor):
    return len(list(filter(lambda number: number > floor, numbers)))
''',
    MISTAKE: "def tally(numbers, floor):\n    return sum(each >= floor for each in numbers)\n",
}


def write_files(root, *edits):
    files = dict(FILES)
    for edit in edits:
        edit(files)
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    return root


def swap(file, old, new):
    def edit(files):
        assert files[file].count(old) == 1
        files[file] = files[file].replace(old, new)

    return edit


def add(file, text):
    """To the end of the file, which may be new."""
    return lambda files: files.update({file: files.get(file, "") + text})


def remove(file):
    return lambda files: files.pop(file)


def begin_with(file, statement):
    return swap(file, "(numbers, floor):\n", f"(numbers, floor):\n    {statement}\n")


def mistake(name, *lines):
    """One more, with these lines under its id and message."""
    return add(SPEC, "\n    ".join([f"  - id: {name}", "message: Look again.", *lines]) + "\n")


def checked(root, name):
    return run_one_check(root, root / SPEC, name, seed=0)


def place(root, file, text):
    """The file and line that a finding should give, the line being the first with this text."""
    if text is None:
        return str(root / file), 1
    lines = (root / file).read_text(encoding="utf-8").split("\n")
    return str(root / file), next(at for at, line in enumerate(lines, 1) if text in line)
