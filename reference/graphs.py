"""Graphs held as lists of edges, on nodes that are numbered from 0."""

from graphlib import CycleError, TopologicalSorter
from random import Random

Edges = list[list[int]]


def chain(nodes: int) -> Edges:
    return [[node - 1, node] for node in range(1, nodes)]


def random_tree(rng: Random, nodes: int, reach: int) -> Edges:
    """Each node hangs from one of the `reach` before it, so a short reach makes a deep tree."""
    return [[rng.randrange(max(0, node - reach), node), node] for node in range(1, nodes)]


def layers(nodes: int) -> Edges:
    """Pairs of nodes, each leading to both of the next pair. The routes double with every pair."""
    return [[node - node % 2 - back, node] for node in range(2, nodes) for back in (1, 2)]


def relabelled(rng: Random, nodes: int, edges: Edges, first: int = 0) -> Edges:
    """The same graph, with its nodes and its edges shuffled. Weights are kept."""
    label = rng.sample(range(first, first + nodes), nodes)
    return [[label[a], label[b], *weight] for a, b, *weight in rng.sample(edges, len(edges))]


def parts(nodes: int, edges: Edges) -> list[list[int]]:
    """The connected components, with direction ignored."""
    part_of = [[node] for node in range(nodes)]
    for a, b in edges:
        small, large = sorted((part_of[a], part_of[b]), key=len)
        if small is not large:
            large += small
            for node in small:
                part_of[node] = large
    return [sorted(part) for node, part in enumerate(part_of) if part[0] == node]


def circle_of_courses(prerequisites: Edges) -> str | None:
    """A sentence that names one cycle, if there is any."""
    sorter = TopologicalSorter[int]()
    for course, needed in prerequisites:
        sorter.add(course, needed)
    try:
        sorter.prepare()
    except CycleError as error:
        return "Each of these must come before the next: " + " → ".join(map(str, error.args[1]))
    return None


def layered_courses(rng: Random, size: int) -> dict[str, object]:
    return {"num_courses": size, "prerequisites": relabelled(rng, size, layers(size))}
