"""Problems on classes, graphs, grids and nodes."""

from tests.generation.writing import Problem, function, numbers

STRUCTURES = {
    "min-stack": Problem(
        """signature:
  class: MinStack
  methods:
    - {name: pop, returns: None}
    - name: push
      returns: None
      parameters: [{name: x, type: int, constraints: {min: -2147483648, max: 2147483647}}]
    - {name: top, returns: int}
    - {name: least, returns: int}
  calls: {min_length: 1, max_length: 60000}
rules: {never_empty: Only push is called on an empty stack.}
examples: [{args: {calls: [[push, 1], [least]]}, expected: [null, 1]}]""",
        """class MinStack:
    def __init__(self):
        self.items, self.lows = [], []
    def push(self, x):
        self.items.append(x)
        if not self.lows or x <= self.lows[-1]:
            self.lows.append(x)
    def pop(self):
        if self.items.pop() == self.lows[-1]:
            self.lows.pop()
    def top(self):
        return self.items[-1]
    def least(self):
        return self.lows[-1]""",
        (
            ("x <= self", "x < self"),
            ("self.lows.pop()", "pass"),
            ("return self.lows[-1]", "return min(self.lows[-1], 10**9)"),
        ),
        (("return self.lows[-1]", "return min(self.items)"),),
        """def never_empty(calls):
    size = 0
    for name, *_ in calls:
        if name != "push" and not size:
            return False
        size += (name == "push") - (name == "pop")
    return True""",
    ),
    "trie": Problem(
        """signature:
  class: Trie
  methods:
    - name: insert
      returns: None
      parameters: [{name: word, type: str, constraints: {min_length: 1, max_length: 2000}}]
    - name: search
      returns: bool
      parameters: [{name: word, type: str, constraints: {min_length: 1, max_length: 2000}}]
    - name: starts
      returns: bool
      parameters: [{name: start, type: str, constraints: {min_length: 1, max_length: 2000}}]
  calls: {min_length: 1, max_length: 30000}
examples: [{args: {calls: [[insert, ab], [starts, a]]}, expected: [null, true]}]""",
        """class Trie:
    def __init__(self):
        self.root = {}
    def insert(self, word):
        node = self.root
        for c in word:
            node = node.setdefault(c, {})
        node["$"] = {}
    def search(self, word):
        return self.starts(word + "$")
    def starts(self, start):
        node = self.root
        for c in start:
            if c not in node:
                return False
            node = node[c]
        return True""",
        (
            ('word + "$"', "word"),
            ("node = node.setdefault(c, {})", "node[c] = node = {}"),
            ('node["$"] = {}', 'node.clear(); node["$"] = {}'),
            ('node["$"] = {}', 'node or node.update({"$": {}})'),
            ("return True", "return '$' in start or list(node) != ['$']"),
        ),
        (
            """class Trie:
    def __init__(self):
        self.words = set()
    def insert(self, word):
        self.words.add(word)
    def search(self, word):
        return word in self.words
    def starts(self, start):
        return any(word.startswith(start) for word in self.words)""",
        ),
    ),
    "network-delay": Problem(
        function(
            "int",
            "{times: [[1, 2, 5]], n: 2, k: 1}",
            "5",
            times="list[list[int]] {min_length: 1, max_length: 6000, "
            "edges: {nodes: n, first: 1, directed: true, weight: {min: 0, max: 100}}}",
            n="int {min: 2, max: 100}",
            k="int {min: 1, at_most: n}",
        ),
        """from heapq import heappop, heappush
def f(times, n, k):
    out = [[] for _ in range(n + 1)]
    for a, b, w in times:
        out[a].append((b, w))
    best, heap = {}, [(0, k)]
    while heap:
        time, node = heappop(heap)
        if node not in best:
            best[node] = time
            for b, w in out[node]:
                heappush(heap, (time + w, b))
    return max(best.values()) if len(best) == n else -1""",
        (
            ("heappop(heap)", "heap.pop(0)"),
            ("out[a].append((b, w))", "out[a].append((b, w)); out[b].append((a, w))"),
            ("out[a].append((b, w))", "w and out[a].append((b, w))"),
            ("if node not in best", "if node not in best and time < 1000"),
            ("max(best.values())", "time"),
        ),
        (
            """def f(times, n, k):
    out, best = [[] for _ in range(n + 1)], {}
    for a, b, w in times:
        out[a].append((b, w))
    def walk(node, time, path):
        best[node] = min(time, best.get(node, time))
        for b, w in out[node]:
            if b not in path:
                walk(b, time + w, path | {b})
    walk(k, 0, {k})
    return max(best.values()) if len(best) == n else -1""",
        ),
    ),
    "word-search": Problem(
        function(
            "bool",
            "{board: [[a, b]], word: ba}",
            "true",
            board="list[list[str]] {min_length: 1, max_length: 6, same_length: true, "
            "items: {min_length: 1, max_length: 6, items: {length: 1}}}",
            word="str {min_length: 1, max_length: 15}",
        ),
        """def f(board, word):
    cells = {(r, c): x for r, row in enumerate(board) for c, x in enumerate(row)}
    if any(word.count(x) > list(cells.values()).count(x) for x in word):
        return False
    def walk(r, c, at):
        if cells.get((r, c)) != word[at]:
            return False
        del cells[r, c]
        steps = (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)
        found = at + 1 == len(word) or any(walk(*step, at + 1) for step in steps)
        cells[r, c] = word[at]
        return found
    return any(walk(*cell, 0) for cell in list(cells))""",
        (
            ("del cells[r, c]", "pass"),
            ("cells[r, c] = word[at]", "pass"),
            ("(r - 1, c), ", ""),
            ("(r, c - 1)", "(r, c - 1), (r + 1, c + 1)"),
            ("(r, c - 1)", "(r, (c - 1) % len(board[0]))"),
        ),
    ),
    "clone-graph": Problem(
        """signature:
  function: f
  returns: GraphNode
  answer: {copy_of: node}
  parameters: [{name: node, type: GraphNode, constraints: {min_length: 0, max_length: 100}}]
examples: [{args: {node: [[2], [1]]}, expected: [[2], [1]]}]""",
        """def f(node, made=None):
    made = {} if made is None else made
    if node and node not in made:
        made[node] = Node(node.val)
        made[node].neighbors = [f(each, made) for each in node.neighbors]
    return made.get(node)""",
        (
            ("node and node", "node"),
            ("if node and", "if node and node.neighbors and"),
            ("in node.neighbors", "in node.neighbors[:20]"),
        ),
    ),
    "merge-lists": Problem(
        function(
            "ListNode",
            "{lists: [[1, 3], [2]]}",
            "[1, 2, 3]",
            "rules: {few_nodes: There are at most 50000 nodes.}\nprepare: trim",
            lists="list[ListNode] {min_length: 0, max_length: 10000, "
            f"items: {numbers(0, 500, -10_000, 10_000, 'sorted: true')}}}",
        ),
        """from heapq import heapify, heappop, heappush
def f(lists):
    heap = [(node.val, at, node) for at, node in enumerate(lists) if node]
    heapify(heap)
    head = tail = ListNode()
    while heap:
        _, at, tail.next = heappop(heap)
        tail = tail.next
        if tail.next:
            heappush(heap, (tail.next.val, at, tail.next))
    return head.next""",
        ((" if node]", "]"), ("heapify(heap)", "pass"), ("val, at, tail", "val, 0, tail")),
        (
            """def f(lists):
    head = tail = ListNode()
    while any(lists):
        _, at = min((node.val, at) for at, node in enumerate(lists) if node)
        tail.next = tail = lists[at]
        lists[at] = tail.next
    return head.next""",
        ),
        """def values(node):
    while node:
        yield node.val
        node = node.next
def few_nodes(lists):
    return sum(len(list(values(each))) for each in lists) <= 50000
def trim(rng, lists):
    if few_nodes(lists):
        return {}
    return {"lists": [list(values(each))[: 50000 // len(lists)] for each in lists]}""",
    ),
    "build-tree": Problem(
        function(
            "TreeNode",
            "{preorder: [2, 1], inorder: [1, 2]}",
            "[2, 1]",
            "prepare: walk\nrules: {agree: They are of one tree.}",
            preorder=f"list[int] {numbers(1, 3000, -3000, 3000, 'distinct: true')}",
            inorder="list[int] {permutation_of: preorder}",
        ),
        """def f(preorder, inorder):
    place, values = {x: at for at, x in enumerate(inorder)}, iter(preorder)
    def tree(low, high):
        if low < high:
            x = next(values)
            return TreeNode(x, tree(low, place[x]), tree(place[x] + 1, high))
    return tree(0, len(inorder))""",
        (
            ("x = next(values)", "x = next(values)\n            if not x: return None"),
            ("enumerate(inorder)", "enumerate(sorted(inorder))"),
            ("low < high", "low < high and (high - low > 1 or low < 2000)"),
        ),
        (),
        """def agree(preorder, inorder):
    stack, at = [], 0
    for x in preorder:
        stack.append(x)
        while stack and stack[-1] == inorder[at]:
            stack.pop()
            at += 1
    return not stack
def walk(rng, preorder, inorder):
    stack, inorder, leaving = [], [], rng.random()
    for x in preorder:
        stack.append(x)
        while stack and rng.random() < leaving:
            inorder.append(stack.pop())
    return {"inorder": inorder + stack[::-1]}""",
    ),
}
