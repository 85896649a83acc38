"""Graphs: lists of edges, and the adjacency lists of a GraphNode."""

import itertools
from random import Random

from judge.generation.scalars import Unsatisfiable
from judge.generation.style import Style
from judge.problem.constraints import Edges

Pair = tuple[int, int]


def most_edges(edges: Edges) -> int | None:
    """None if there is no end to them."""
    nodes = max(0, int(edges.nodes))
    if edges.acyclic and not edges.directed:
        return max(0, nodes - 1)
    most = nodes * (nodes - 1) // (1 if edges.directed and not edges.acyclic else 2)
    most += nodes * (edges.loops and not edges.acyclic)
    return None if edges.repeats and most else most


def edge_list(rng: Random, edges: Edges, style: Style, least: int, count: int) -> list[list[int]]:
    """From `least` to `count` edges, which `most_edges` must allow."""
    nodes = max(0, int(edges.nodes))
    if edges.connected and count < nodes - 1:
        raise Unsatisfiable
    pairs = _skeleton(rng, edges, style, nodes if edges.connected else min(nodes, count + 1))
    pairs = pairs[:count]
    is_sparse = not style.dense and style.graph != "random"
    wanted = max(least, len(pairs)) if is_sparse else count
    if style.acyclic and not edges.acyclic:
        wanted = max(least, min(wanted, most_edges(_acyclic(edges)) or count), len(pairs))
    pairs = _filled(rng, pairs, edges, style, wanted)
    if style.flaw and not edges.acyclic and pairs:
        _close_a_cycle(rng, pairs, edges, count, style.flaw)
    labels = list(range(edges.first, edges.first + nodes))
    if style.order == "reversed":
        labels.reverse()
    elif style.order != "sorted":
        rng.shuffle(labels)
        rng.shuffle(pairs)
    if not edges.directed:
        pairs = [(b, a) if rng.random() < 0.5 else (a, b) for a, b in pairs]
    elif style.seed % 2:
        pairs = [(b, a) for a, b in pairs]
    return [[labels[a], labels[b]] for a, b in pairs]


def adjacency_lists(rng: Random, nodes: int, style: Style, room: int) -> list[list[int]]:
    edges = Edges(nodes, first=1, connected=True)
    most = min(most_edges(edges) or 0, max(nodes, room // 2))
    count = most if style.length == "most" else rng.randint(max(0, nodes - 1), most)
    rows: list[list[int]] = [[] for _ in range(nodes)]
    for a, b in edge_list(rng, edges, style, 0, count):
        rows[a - 1].append(b)
        rows[b - 1].append(a)
    return rows


def _acyclic(edges: Edges) -> Edges:
    return Edges(edges.nodes, directed=edges.directed, acyclic=True)


def _skeleton(rng: Random, edges: Edges, style: Style, nodes: int) -> list[Pair]:
    """Each edge leads to a higher node, but for the one that closes a cycle."""
    later, shape = range(1, nodes), style.graph
    if shape in ("path", "cycle"):
        is_closed = shape == "cycle" and not edges.acyclic and nodes > 2 - edges.directed
        return [(node - 1, node) for node in later] + [(nodes - 1, 0)] * is_closed
    if shape == "star":
        return [(0, node) for node in later]
    if shape == "two parts" and not edges.connected:
        return [(node - 2, node) for node in later[1:]]
    is_forest = not edges.directed and (edges.acyclic or style.acyclic)
    if shape == "random" and not (edges.connected or is_forest):
        return []
    return [(int(rng.random() * node), node) for node in later]


def _filled(rng: Random, pairs: list[Pair], edges: Edges, style: Style, count: int) -> list[Pair]:
    nodes = int(edges.nodes)
    if len(pairs) >= count:
        return pairs
    if edges.acyclic and not edges.directed:
        reached = {b for _, b in pairs}
        return (pairs + [(0, node) for node in range(1, nodes) if node not in reached])[:count]
    fits = count <= nodes * (nodes - 1) // 2
    rises = not edges.directed or edges.acyclic or (style.acyclic and fits)
    loops = edges.loops and not edges.acyclic and not (style.acyclic and fits)
    seen = {(min(pair), max(pair)) if not edges.directed else pair for pair in pairs}
    if not edges.repeats and nodes * nodes <= 6 * count:
        every = itertools.product(range(nodes), range(nodes))
        allowed = (p for p in every if (loops if p[0] == p[1] else p[0] < p[1] or not rises))
        return pairs + rng.sample([p for p in allowed if p not in seen], count - len(pairs))
    while len(pairs) < count:
        a, b = int(rng.random() * nodes), int(rng.random() * nodes)
        pair = (b, a) if rises and a > b else (a, b)
        if (loops or a != b) and (edges.repeats or pair not in seen):
            seen.add(pair)
            pairs.append(pair)
    return pairs


def _close_a_cycle(rng: Random, pairs: list[Pair], edges: Edges, most: int, flaw: str) -> None:
    """By one edge back along a walk."""
    following = dict(pairs)
    start = end = (pairs[-1] if flaw == "last" else rng.choice(pairs))[0]
    for _ in range(rng.randint(1, 4)):
        end = following.get(end, end)
    if start == end or (end, start) in pairs or (not edges.directed and (start, end) in pairs):
        return
    if len(pairs) < most:
        pairs.append((end, start))
    elif not edges.connected:
        pairs[0] = end, start
