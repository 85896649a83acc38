"""The node classes as a starter defines them for plain Python, and how it makes their values."""

from typing import NamedTuple


class NodeSource(NamedTuple):
    # It prints the flat form. A cycle must not hang it, since a debugger prints every variable.
    definition: str
    # The name and the source of a function from the flat form to the first node.
    maker_name: str
    maker: str


NODE_SOURCES = {
    "TreeNode": NodeSource(
        """\
class TreeNode:
    def __init__(self, val=0, left=None, right=None):
        self.val, self.left, self.right = val, left, right

    def __repr__(self):
        nodes = [self]
        for node in nodes:
            nodes += [node.left, node.right] if node and len(nodes) < 200 else []
        while not nodes[-1]:
            nodes.pop()
        return str([node and node.val for node in nodes])""",
        "make_tree",
        """\
def make_tree(values):
    places = [None if value is None else TreeNode(value) for value in values]
    children = iter(places[1:])
    for node in filter(None, places):
        node.left, node.right = next(children, None), next(children, None)
    return places[0] if places else None""",
    ),
    "ListNode": NodeSource(
        """\
class ListNode:
    def __init__(self, val=0, next=None):
        self.val, self.next = val, next

    def __repr__(self):
        nodes = [self]
        while nodes[-1].next and nodes[-1].next not in nodes:
            nodes.append(nodes[-1].next)
        return str([node.val for node in nodes]) + " and a cycle" * bool(nodes[-1].next)""",
        "make_list",
        """\
def make_list(values):
    return ListNode(values[0], make_list(values[1:])) if values else None""",
    ),
    "GraphNode": NodeSource(
        """\
class Node:
    def __init__(self, val=0, neighbors=None):
        self.val, self.neighbors = val, [] if neighbors is None else neighbors

    def __repr__(self):
        nodes = [self]
        for node in nodes:
            nodes += [each for each in node.neighbors if each not in nodes]
        return str({node.val: [each.val for each in node.neighbors] for node in nodes})""",
        "make_graph",
        """\
def make_graph(rows):
    nodes = [Node(at + 1) for at in range(len(rows))]
    for node, row in zip(nodes, rows):
        node.neighbors = [nodes[number - 1] for number in row]
    return nodes[0] if nodes else None""",
    ),
    "RandomNode": NodeSource(
        """\
class Node:
    def __init__(self, val=0, next=None, random=None, x=None):
        self.val, self.next, self.random = val if x is None else x, next, random

    def __repr__(self):
        nodes = [self]
        while nodes[-1].next and nodes[-1].next not in nodes:
            nodes.append(nodes[-1].next)
        places = {None: None} | {node: at for at, node in enumerate(nodes)}
        return str([[node.val, places.get(node.random, "elsewhere")] for node in nodes])""",
        "make_random_list",
        """\
def make_random_list(pairs):
    nodes = [Node(value) for value, _ in pairs]
    for node, after, (_, at) in zip(nodes, [*nodes[1:], None], pairs):
        node.next, node.random = after, None if at is None else nodes[at]
    return nodes[0] if nodes else None""",
    ),
}
