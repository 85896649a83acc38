"""The styles that commonly break solutions, for the shapes that a signature has."""

import itertools
from typing import Any

from judge.generation.style import Styles
from judge.problem.constraints import SIZED
from judge.problem.signature import Signature

Choices = dict[str, Any]
PLAIN: Choices = {
    "length": "most",
    "inner_length": "most",
    "span": "full",
    "unique": False,
    "flaw": "",
    "order": "random",
    "inner_order": "random",
    "relation": "",
}
SEQUENCES: list[Choices] = [
    {"point": "high"},
    {"order": "sorted", "inner_order": "sorted", "unique": True, "point": "middle"},
    {"order": "reversed", "inner_order": "sorted", "unique": True, "point": "middle"},
    {"order": "equal", "inner_order": "equal", "span": "high", "point": "middle"},
    {"span": "dense", "inner_order": "sorted", "unique": True, "inner_length": "any"},
    {"order": "alternating", "span": "ends", "point": "max"},
    {"span": "narrow", "inner_length": "any", "point": "low"},
    {"order": "equal", "inner_order": "equal", "span": "narrow", "flaw": "last"},
    {"inner_order": "nearly sorted", "point": "any", "relation": "last"},
    {"order": "skewed", "inner_order": "skewed"},
    {"order": "equal", "inner_order": "equal", "span": "low", "point": "min"},
    {"order": "few distinct", "inner_length": "longest"},
]
TREES: list[Choices] = [
    {"tree": "random", "search_tree": False},
    {"tree": "left chain", "search_tree": True, "point": "high"},
    {"tree": "complete", "search_tree": True},
    {"tree": "right chain", "point": "high"},
    {"tree": "random", "search_tree": True, "flaw": "anywhere"},
    {"tree": "zigzag", "search_tree": True, "flaw": "last"},
]
GRAPHS: list[Choices] = [
    {"graph": "random", "dense": True, "acyclic": False},
    {"graph": "path", "dense": False},
    {"graph": "path", "dense": True, "acyclic": True},
    {"graph": "star", "dense": False},
    {"graph": "path", "dense": False, "order": "reversed"},
    {"graph": "cycle", "dense": False},
    {"graph": "random", "dense": True, "acyclic": True, "flaw": "anywhere"},
    {"graph": "path", "dense": False, "order": "sorted"},
]
# For two arguments of one type.
PAIRS: list[Choices] = [
    {"relation": "higher end"},
    {"relation": "shuffled"},
    {"relation": "copy"},
    {"relation": "last", "span": "narrow"},
]
CALLS: list[Choices] = [
    {"mix": "fill, then mix", "point": "high"},
    {"mix": "even", "span": "dense", "point": "middle", "inner_length": "any"},
    {"mix": "phases", "order": "sorted", "unique": True, "point": "max"},
    {"mix": "skewed", "span": "narrow", "point": "low", "inner_length": "any"},
    {"mix": "in turn", "order": "reversed", "unique": True, "point": "high"},
]


def usual_styles(signature: Signature) -> list[Choices]:
    """The most telling come first, since an input may be so large that only a few fit."""
    lists = [each for each, applies in _shapes(signature) if applies]
    if lists in ([], [PAIRS]):
        lists = [SEQUENCES, *lists]
    mixed = [each for turn in itertools.zip_longest(*lists) for each in turn if each]
    return [PLAIN | each for each in mixed + [e for e in SEQUENCES if e not in mixed]]


def name_of(signature: Signature, styles: Styles) -> str:
    """For people. Empty for an input that has no shape, or that `prepare` may have changed."""
    for name, declared, limits in signature.arguments:
        style = styles[name]
        flaw = ", with one change" * bool(style.flaw)
        if declared.kind == "TreeNode":
            return f"large tree, {style.tree}"
        if declared.kind == "GraphNode" or limits.edges:
            return f"large graph, {style.graph}{' and more edges' * style.dense}"
        if declared.holds("call"):
            return f"many calls, {style.mix}"
        if declared.kind in SIZED and not limits.sorted and signature.kind != "class":
            return f"large input, {style.order}{flaw}"
    return ""


def _shapes(signature: Signature) -> list[tuple[list[Choices], bool]]:
    arguments = signature.arguments
    has_edges = any(each.constraints.edges for each in arguments)
    types = [each.value_type for each in arguments if each.value_type.kind in SIZED]
    return [
        (TREES, any(each.value_type.holds("TreeNode") for each in arguments)),
        (GRAPHS, has_edges or any(each.value_type.holds("GraphNode") for each in arguments)),
        (CALLS, signature.kind == "class"),
        (PAIRS, len(set(types)) < len(types)),
    ]
