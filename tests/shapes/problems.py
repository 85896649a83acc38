"""A problem of each shape, with written cases alone, so that these tests need no generation."""

import yaml

from tests.support.sets import write_set

VALUES = {"min_length": 0, "max_length": 100_000, "items": {"min": -999, "max": 999}}


def parameter(name, declared, **keys):
    return {"name": name, "type": declared, **keys}


def function(returns, *parameters, **keys):
    return {"function": "f", "returns": returns, "parameters": list(parameters), **keys}


TREE = parameter("root", "TreeNode", constraints=VALUES)
SEARCH_TREE = parameter("root", "TreeNode", constraints={**VALUES, "search_tree": True})
CHAIN = parameter("head", "ListNode", constraints=VALUES)
BUSHY = [8, 4, 12, 2, 6, 10, 14, 1, 3, 5, 7, 9, 11, 13, 15]
COUNT = parameter("n", "int", constraints={"min": 1, "max": 50})
# For each: the signature, the model answer, and inputs, of which the first is the example.
PROBLEMS = {
    "mirror": (
        function("TreeNode", TREE),
        "def f(root):\n    return root and TreeNode(root.val, f(root.right), f(root.left))",
        [{"root": [1, None, 2, 3]}, {"root": BUSHY}, {"root": []}],
    ),
    "reverse": (
        function("ListNode", CHAIN),
        """def f(head):
    done = None
    while head:
        head.next, done, head = done, head, head.next
    return done""",
        [{"head": [1, 2, 3]}, {"head": []}, {"head": BUSHY}],
    ),
    "heads": (
        function("list[int]", parameter("lists", "list[ListNode]")),
        "def f(lists):\n    return [each.val for each in lists if each]",
        [{"lists": [[4, 5], [], [6]]}],
    ),
    "clone": (
        function("GraphNode", parameter("node", "GraphNode"), answer={"copy_of": "node"}),
        """def f(node, made=None):
    made = {} if made is None else made
    if node and node not in made:
        made[node] = Node(node.val)
        made[node].neighbors = [f(each, made) for each in node.neighbors]
    return made.get(node)""",
        [{"node": [[2, 4], [1, 3, 4], [2, 4], [1, 2, 3]]}, {"node": [[]]}, {"node": []}],
    ),
    "copy": (
        function("RandomNode", parameter("head", "RandomNode"), answer={"copy_of": "head"}),
        """def f(head):
    made, node = {None: None}, head
    while node:
        made[node], node = Node(node.val), node.next
    for old, new in list(made.items())[1:]:
        new.next, new.random = made[old.next], made[old.random]
    return made[head]""",
        [{"head": [[7, None], [8, 0], [9, 3], [7, 3]]}, {"head": []}],
    ),
    "ancestor": (
        function(
            "TreeNode",
            SEARCH_TREE,
            parameter("p", "TreeNode", node_of="root"),
            parameter("q", "TreeNode", node_of="root", constraints={"differs_from": "p"}),
            answer={"node_of": "root"},
        ),
        """def f(root, p, q):
    while (root.val - p.val) * (root.val - q.val) > 0:
        root = root.left if p.val < root.val else root.right
    return root""",
        [{"root": BUSHY, "p": 5, "q": 3}, {"root": BUSHY, "p": 12, "q": 9}],
    ),
    "cycle": (
        function(
            "ListNode", CHAIN, parameter("pos", "int", cycle_in="head"), answer={"node_of": "head"}
        ),
        """def f(head):
    seen = set()
    while head and head not in seen:
        seen.add(head)
        head = head.next
    return head""",
        [{"head": [5, 5, 5, 5, 5], "pos": 2}, {"head": [1], "pos": -1}, {"head": [], "pos": -1}],
    ),
    "transpose": (
        function(
            "None",
            parameter(
                "matrix", "list[list[int]]", constraints={"items": {"length": "len(matrix)"}}
            ),
            answer={"argument": "matrix"},
        ),
        "def f(matrix):\n    matrix[:] = map(list, zip(*matrix))",
        [{"matrix": [[1, 2, 3], [4, 5, 6], [7, 8, 9]]}],
    ),
    "groups": (
        function(
            "dict[int, set[int]]",
            parameter("sizes", "dict[int, int]"),
            parameter("skip", "set[int]"),
        ),
        """def f(sizes, skip):
    return {size: {key for key in sizes.keys() - skip if sizes[key] == size}
            for size in sizes.values()}""",
        [{"sizes": {10: 1, 9: 1, -3: 2, 4: 2}, "skip": [4]}],
    ),
    "degree": (
        function(
            "int",
            parameter(
                "edges", "list[list[int]]", constraints={"edges": {"nodes": "n", "first": 1}}
            ),
            COUNT,
            parameter("k", "int", constraints={"min": 1, "at_most": "n"}),
        ),
        "def f(edges, n, k):\n    return sum(k in edge for edge in edges)",
        [{"edges": [[9, 30], [30, 17], [2, 30], [4, 5]], "n": 40, "k": 30}],
    ),
    "dot": (
        function(
            "int",
            parameter("a", "list[int]", constraints={"sorted": True}),
            parameter("b", "list[int]", constraints={"length": "len(a)"}),
            parameter("at", "int", constraints={"index_into": "a"}),
        ),
        "def f(a, b, at):\n    return a[at] * b[at]",
        [{"a": sorted(BUSHY), "b": BUSHY, "at": 11}],
    ),
    "tally": (
        {
            "class": "Tally",
            "parameters": [COUNT],
            "methods": [
                {"name": "add", "returns": "None", "parameters": [parameter("x", "int")]},
                {"name": "total", "returns": "int"},
                {"name": "kept", "returns": "list[int]"},
            ],
            "calls": {"min_length": 1},
        },
        """class Tally:
    def __init__(self, n):
        self.n, self.items = n, []
    def add(self, x):
        self.items.append(x)
        del self.items[: -self.n]
    def total(self):
        return sum(self.items)
    def kept(self):
        return self.items""",
        [
            {"n": 2, "calls": [["add", 4], ["kept"], ["add", 5], ["total"]]},
            {"n": 5, "calls": [call for x in BUSHY for call in (["add", x], ["total"])]},
        ],
    ),
    "codec": (
        {
            "class": "Codec",
            "round_trip": {"encode": "pack", "decode": "unpack"},
            "parameters": [TREE],
        },
        """import json
class Codec:
    def pack(self, root):
        def nested(node):
            return node and [node.val, nested(node.left), nested(node.right)]
        return json.dumps(nested(root))
    def unpack(self, text):
        def tree(item):
            return item and TreeNode(item[0], tree(item[1]), tree(item[2]))
        return tree(json.loads(text))""",
        [{"root": [1, None, 2, 3]}, {"root": BUSHY}, {"root": []}],
    ),
    "sums": (
        {
            "program": True,
            "input": "{len(rows)} {len(rows[0])}\n{rows}",
            "parameters": [
                parameter(
                    "rows",
                    "list[list[int]]",
                    constraints={"min_length": 1, "same_length": True, "items": {"min_length": 1}},
                )
            ],
        },
        """count, _ = map(int, input().split())
for _ in range(count):
    print(sum(map(int, input().split())))""",
        [{"rows": [[1, 2, 3], [4, 5, 6]]}, {"rows": [BUSHY, BUSHY[::-1], BUSHY]}],
    ),
}


def spec_of(name, signature, inputs, expected):
    spec = {"format": 1, "id": name, "title": name, "statement": "Work it out."}
    spec |= {
        "derive": False,
        "signature": signature,
        "limits": {"cpu_seconds": 2, "memory_mib": 128},
    }
    spec["examples"] = [{"args": inputs[0], "expected": expected}]
    spec["groups"] = [{"name": "written", "cases": [{"args": dict(each)} for each in inputs]}]
    return yaml.safe_dump(spec, sort_keys=False, default_flow_style=None)


EXPECTED = {
    "mirror": [1, 2, None, None, 3],
    "reverse": [3, 2, 1],
    "heads": [4, 6],
    "clone": [[2, 4], [1, 3, 4], [2, 4], [1, 2, 3]],
    "copy": [[7, None], [8, 0], [9, 3], [7, 3]],
    "ancestor": 4,
    "cycle": 2,
    "transpose": [[1, 4, 7], [2, 5, 8], [3, 6, 9]],
    "groups": {1: [10, 9], 2: [-3]},
    "degree": 3,
    "dot": 108,
    "tally": [None, [4], None, 9],
    "codec": [1, None, 2, 3],
    "sums": "6 15",
}


def write_problems(root):
    for name, (signature, model, inputs) in PROBLEMS.items():
        write_set(root, spec_of(name, signature, inputs, EXPECTED[name]), name, solution=model)
    return root
