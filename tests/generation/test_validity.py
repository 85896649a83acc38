"""Whatever the style, a drawn input meets its constraints."""

from random import Random

import msgspec
import pytest
import yaml

from judge.generation.arguments import ArgumentGenerator
from judge.generation.bounds import bounds_of, reached
from judge.generation.enumeration import smallest_inputs
from judge.generation.inputs import InputGenerator
from judge.generation.style import LARGEST, random_styles
from judge.problem.signature import Signature

DIGITS = "items: {min: 0, max: 9}"
PAIRS = "list[list[int]]"
NODES = "n: int {min: 1, max: 30}"
# Each is some parameters: a name, a type and perhaps constraints.
DECLARATIONS = [
    ["x: int {min: 1000000000000000000000}", "y: float {min: 0.0001, max: 0.0004}"],
    ["x: int {min: 0, max: 3}", "y: int {min: 0, max: 3, differs_from: x}"],
    ["x: str {one_of: [a, bb]}", "y: str {one_of: [a, bb, c], differs_from: x}"],
    ["x: str {distinct: true, sorted: true, alphabet: abcde}", "y: str {permutation_of: x}"],
    ["x: str {alphabet: '()[]', min_length: 3, max_length: 41}", "y: list[str]"],
    [f"x: list[int] {{sorted: true, distinct: true, {DIGITS}}}", "at: int {index_into: x}"],
    ["x: list[int] {permutation: true, items: {min: 1}}", "y: ListNode {permutation_of: x}"],
    ["x: list[int] {min_length: 1}", "y: list[int] {items: {item_of: x}, length: len(x) + 1}"],
    ["x: list[int] {min_length: 2, items: {min: 1, at_most: len(x) - 1}}"],
    ["x: list[float] {distinct: true, sorted: true}", "y: list[bool | None] | None"],
    [NODES, "x: list[int] {length: 2 * n}", "m: int {equals: n + 1}"],
    [f"x: {PAIRS} {{max_length: 40, items: {{length: len(x), {DIGITS}}}}}"],
    [f"x: {PAIRS} {{same_length: true, min_length: 1}}", "c: int {at_most: 'len(x[0])'}"],
    [f"x: {PAIRS} {{distinct: true, items: {{length: 2, sorted: true, distinct: true}}}}"],
    [f"x: {PAIRS} {{sorted: true, items: {{permutation: true, max_length: 5}}}}"],
    ["x: list[list[list[int]]] {max_length: 20, items: {same_length: true}}"],
    ["x: list[str] {same_length: true, distinct: true, min_length: 3, items: {alphabet: ab}}"],
    ["x: list[tuple[int, int]] {items: {sorted: true, fields: [{min: 0, max: 7}, {min: 1}]}}"],
    ["x: list[tuple[int, str]]", "y: tuple[int, int] {distinct: true, sorted: true}"],
    [f"x: set[int] {{min_length: 4, {DIGITS}}}", "y: set[tuple[int, bool]]"],
    ["x: dict[int, set[str]] {keys: {min: -3, max: 3}}", "y: dict[str, list[int]] {min_length: 5}"],
    [f"x: TreeNode {{search_tree: true, {DIGITS}}}", "y: TreeNode", "z: int {item_of: x}"],
    ["x: TreeNode {permutation: true}", "y: TreeNode[str] {distinct: true}"],
    [f"x: list[ListNode] {{items: {{sorted: true, {DIGITS}}}}}", "y: list[TreeNode]"],
    ["x: GraphNode {max_length: 30}"],
    [f"x: {PAIRS} {{items: {{sorted: true, distinct: true, {DIGITS}}}}}"],
    ["x: list[list[str]] {items: {distinct: true, items: {one_of: [a, b, c]}}}"],
    ["x: list[list[int]] {items: {items: {one_of: [-1, 0, 99]}}}"],
    [f"x: RandomNode {{distinct: true, {DIGITS}}}"],
    [f"x: {PAIRS} {{min_length: 3, max_length: 40, edges: {{nodes: len(x), connected: true}}}}"],
    [NODES, "x: list[tuple[int, int, int]] {edges: {nodes: n, first: 1, weight: {min: 1}}}"],
    [NODES, f"x: {PAIRS} {{sorted: true, items: {{sorted: true}}, edges: {{nodes: n}}}}"],
]
FLAGS = ("directed", "acyclic", "connected", "loops", "repeats")


def signature_of(declarations):
    parameters = []
    for text in declarations:
        name, _, rest = text.partition(": ")
        declared, _, limits = rest.partition(" {")
        limits = yaml.safe_load("{" + (limits or "}"))
        parameters.append({"name": name, "type": declared, "constraints": limits})
    plain = {"function": "f", "returns": "int", "parameters": parameters}
    return msgspec.convert(plain, Signature)


def drawn_in_many_styles(signature, sizes):
    rng, inputs = Random(0), InputGenerator(signature)
    drawn = [inputs.draw(rng, random_styles(rng, signature, size)) for size in sizes]
    return [args for args in drawn if args]


def faults(signature, inputs):
    return [(args, fault) for args in inputs if (fault := signature.validation_error(args))][:1]


@pytest.mark.parametrize("declarations", DECLARATIONS, ids="; ".join)
def test_drawn_changed_and_listed_inputs_are_valid(declarations):
    signature = signature_of(declarations)
    drawn = drawn_in_many_styles(signature, [1, 2, 3, 5, 12] * 12 + [LARGEST])
    assert len(drawn) > 20
    changer = ArgumentGenerator(Random(0))
    changed = [changer.near(args, signature) for args in drawn[:-1]]
    assert sum(map(dict.__ne__, drawn, changed)) > len(changed) / 2
    listed, _ = smallest_inputs(InputGenerator(signature), 100)
    assert faults(signature, drawn + changed + listed) == []


@pytest.mark.parametrize("bits", range(2 ** len(FLAGS)))
def test_edges_are_valid_under_any_flags(bits):
    flags = "".join(f", {flag}: true" for at, flag in enumerate(FLAGS) if bits >> at & 1)
    limits = f"min_length: {bits % 3}, max_length: 60, edges: {{nodes: n{flags}}}"
    signature = signature_of([NODES, f"x: {PAIRS} {{{limits}}}"])
    drawn = drawn_in_many_styles(signature, [1, 2, 3, 4, 6, LARGEST] * 20)
    assert len(drawn) > 40
    assert faults(signature, drawn) == []


@pytest.mark.parametrize(
    ("declarations", "count"),
    [
        (["x: int {min: 1, max: 45}", "y: bool"], 90),
        (["x: list[int] {permutation: true, length: 6}"], 720),
        (["x: str {alphabet: ab, max_length: 4}"], 31),
        (["x: TreeNode {search_tree: true, length: 4, items: {min: 1, max: 4}}"], 14),
        (["x: GraphNode {min_length: 4, max_length: 4}"], 38),
        (["x: set[int] {max_length: 3, items: {min: 0, max: 2}}"], 8),
    ],
)
def test_a_small_space_is_listed_whole(declarations, count):
    listed, is_complete = smallest_inputs(InputGenerator(signature_of(declarations)), 1000)
    assert (len(set(map(repr, listed))), is_complete) == (count, True)


def test_a_tree_is_measured_by_its_nodes():
    signature = signature_of(
        ["x: TreeNode {min_length: 2, max_length: 3, items: {min: 1, max: 7}}"]
    )
    found = reached(signature, {"x": [7, None, 2]}, bounds_of(signature))
    assert [each.path for each in found] == [("min_length",), ("items", "max")]
