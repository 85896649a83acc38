"""A small problem with short limits, for tests of the engine."""

from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]
BFS_COURSE = [
    *("chain-transform", "knight-moves", "combination-lock", "gene-mutation", "chain-path"),
    *("chain-all-paths", "sliding-puzzle", "number-of-islands", "spreading-rot", "nearest-zero"),
    *("crawl-depth", "degrees-of-separation", "fewest-walls", "cheapest-route", "far-knight"),
]

SPEC = """\
format: 1
id: total
title: Total
statement: Add up the numbers.
signature:
  function: total
  method: addUp
  returns: int
  parameters:
    - name: numbers
      type: list[int]
      constraints: {min_length: 0, max_length: 500, items: {min: -99, max: 99}}
limits: {cpu_seconds: 0.5, memory_mib: 128}
examples:
  - {args: {numbers: [2, 3]}, expected: 5}
groups:
  - name: edges
    cases:
      - {name: nothing, args: {numbers: []}, expected: 0}
  - {name: sweep, generator: sweep, sweep: {always: 20}}
  - {name: large, weight: 2, generator: large}
"""
SOLUTION = "def total(numbers):\n    return sum(numbers)\n"
CASES = """\
def sweep(rng):
    for _ in range(60):
        yield {"numbers": [rng.randint(-99, 99) for _ in range(rng.randint(1, 6))]}


def large(rng):
    yield "longest", {"numbers": [rng.randint(-99, 99) for _ in range(500)]}
"""


def write_set(root, spec=SPEC, problem="total", **modules):
    """Each keyword replaces or adds a module, such as `cases="..."`."""
    folder = root / "reference" / problem
    folder.mkdir(parents=True, exist_ok=True)
    (root / "problems").mkdir(exist_ok=True)
    (root / "problems" / f"{problem}.yaml").write_text(spec, encoding="utf-8")
    for name, source in {"solution": SOLUTION, "cases": CASES, **modules}.items():
        (folder / f"{name}.py").write_text(source, encoding="utf-8")
    return root
