"""What nodes cost to pass and to check, and how long a small problem takes to verify."""

import gc
import statistics
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import msgspec

from benchmarks.timing import JUDGE, REFERENCE, Goal, empty_home, medians, output_of, wall_seconds
from judge.calling.flattening import flatten
from judge.calling.nodes import ListNode, TreeNode, build
from judge.problem.types import parse_type, type_mismatch
from judge.sandbox.inside.describe import encode_value

NODES = 100_000
SHAPES = REFERENCE.parent / "examples" / "shapes"
VERIFIED = (
    *("merge-intervals", "valid-search-tree", "reverse-list", "lru-cache"),
    *("rotate-matrix", "task-order", "range-sums"),
)


def goals(folder: Path, rounds: int) -> Iterator[Goal]:
    values = list(range(NODES))
    chain = [0, *(each for value in values[1:] for each in (None, value))]
    for name, kind, flat, plainly in (
        ("list", "ListNode", values, _list_plainly),
        ("full tree", "TreeNode", values, _tree_plainly),
        ("chain of a tree", "TreeNode", chain, _tree_plainly),
    ):
        measures = {"judge": _timed(_as_judged, kind, flat), "plain": _timed(plainly, flat)}
        ms = {key: 1000 * seconds for key, seconds in medians(measures, 3 * rounds).items()}
        title = f"Building and checking a {name} of {NODES:,} nodes"
        yield Goal(title, ms["judge"], "a plain loop", ms["plain"], 3, "ms")
    seconds = [_cold_verification(folder, problem) for problem in VERIFIED]
    title = f"Verifying from cold, median of {len(seconds)} problems"
    yield Goal(title, statistics.median(seconds), "the budget", 8, 1)
    yield Goal("Verifying from cold, the slowest", max(seconds), "the budget", 8, None)


def _timed(function: Callable[..., object], *arguments: Any) -> Callable[[], float]:
    def measure() -> float:
        gc.collect()
        return wall_seconds(lambda: function(*arguments))

    return measure


def _as_judged(kind: str, flat: list[Any]) -> None:
    """The child's work and the judge's, as for an answer that is not the expected bytes."""
    got = msgspec.json.decode(encode_value(flatten(kind, build(kind, flat, {})[0])))
    if type_mismatch(got, parse_type(kind), "answer") or got != flat:
        raise RuntimeError(f"A {kind} did not come back as it went.")


def _list_plainly(flat: list[Any]) -> bool:
    head, values = None, []
    for value in reversed(flat):
        head = ListNode(value, head)
    while head:
        values.append(head.val)
        head = head.next
    return values == flat


def _tree_plainly(flat: list[Any]) -> bool:
    nodes = [TreeNode(flat[0])]
    for at, value in enumerate(flat[1:]):
        if value is not None:
            nodes.append(TreeNode(value))
            if at % 2:
                nodes[at // 2].right = nodes[-1]
            else:
                nodes[at // 2].left = nodes[-1]
    places, values = nodes[:1], []
    for node in places:
        values.append(node and node.val)
        if node:
            places += node.left, node.right
    return values[: len(flat)] == flat


def _cold_verification(folder: Path, problem: str) -> float:
    with empty_home(folder):
        return wall_seconds(lambda: output_of(JUDGE, "verify", SHAPES, "--strict", "-p", problem))
