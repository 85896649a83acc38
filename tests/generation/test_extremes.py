"""Faults that show only where several bounds are reached at once."""

import pytest

import judge
from tests.support.engines import WITHOUT_REPAIR, submit_with
from tests.support.sets import write_set

HEAD = "format: 1\nid: total\ntitle: Total\nstatement: Work it out.\nsignature:\n"
WINDOW = """\
  function: f
  returns: int
  parameters:
    - name: xs
      type: list[int]
      constraints: {min_length: 1, max_length: 2000, items: {min: -100, max: 100}}
    - {name: k, type: int, constraints: {min: 1, at_most: len(xs)}}
examples: [{args: {xs: [1], k: 1}, expected: 1}]
"""
BEST_WINDOW = """\
from itertools import accumulate
def f(xs, k):
    sums = [0, *accumulate(xs)]
    return max(-10**9, *(b - a for a, b in zip(sums, sums[k:])))
"""
ROUTE = """\
  function: f
  returns: int
  parameters:
    - {name: n, type: int, constraints: {min: 1, max: 500}}
    - name: edges
      type: list[list[int]]
      constraints: {edges: {nodes: n, directed: true, weight: {min: 0, max: 1000}}}
    - {name: a, type: int, constraints: {min: 0, at_most: n - 1}}
    - {name: b, type: int, constraints: {min: 0, at_most: n - 1}}
examples: [{args: {n: 1, edges: [], a: 0, b: 0}, expected: 0}]
"""
SHORTEST_ROUTE = """\
from heapq import heappop, heappush
def f(n, edges, a, b):
    out, heap = {}, [(0, a)]
    for u, v, w in edges:
        out.setdefault(u, []).append((w, v))
    while heap:
        cost, u = heappop(heap)
        if u == b and cost < 10**9:
            return cost
        for w, v in out.pop(u, ()):
            heappush(heap, (cost + w, v))
    return -1
"""
BOX = """\
  class: Box
  parameters: [{name: room, type: int, constraints: {min: 1, max: 300}}]
  methods:
    - {name: add, returns: bool, parameters: [{name: x, type: int}]}
    - {name: size, returns: int}
  calls: {max_length: 2000}
examples: [{args: {room: 1, calls: [[size]]}, expected: [0]}]
"""
BOUNDED_BOX = """\
class Box:
    def __init__(self, room):
        self.room, self.count = min(room, 10**9), 0
    def add(self, x):
        self.count += 1
        return self.count <= self.room
    def size(self):
        return min(self.count, self.room)
"""


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, 1, 2])
@pytest.mark.parametrize(
    ("signature", "model", "too_small"),
    [
        (WINDOW, BEST_WINDOW, "170_000"),
        (ROUTE, SHORTEST_ROUTE, "450_000"),
        (BOX, BOUNDED_BOX, "299"),
    ],
    ids=["window", "route", "box"],
)
def test_a_sentinel_or_a_capacity_that_is_too_small_fails(
    tmp_path, solution, signature, model, too_small, seed
):
    problems = write_set(tmp_path / "set", HEAD + signature, solution=model)
    file = solution(model.replace("10**9", too_small))
    assert submit_with(WITHOUT_REPAIR, file, "total", problems, seed=seed).verdict == "wrong_answer"


@pytest.mark.slow
def test_a_class_whose_instances_share_state_gets_a_note(tmp_path, solution):
    problems = write_set(tmp_path / "set", HEAD + BOX, solution=BOUNDED_BOX)
    source = BOUNDED_BOX.replace(
        "self.count += 1", "self.held.append(x); self.count = len(self.held)"
    )
    report = judge.submit(solution(f"{source}    held = []\n"), problem_set=problems)
    assert report.accepted and "A second call goes wrong" in report.notes[0]
