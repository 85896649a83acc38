"""Ordinary interview problems with no groups, and the wrong solutions that people write."""

from typing import NamedTuple

import yaml

from tests.support.sets import write_set


class Problem(NamedTuple):
    # The spec from `signature` on, as YAML.
    spec: str
    model: str
    # Each is an edit of the model, as a pair of texts, or a whole source.
    wrong: tuple = ()
    slow: tuple = ()
    cases: str = ""

    def source(self, variant):
        if isinstance(variant, str):
            return variant
        assert variant[0] in self.model
        return self.model.replace(*variant)


def function(returns, example, expected, rest="", **parameters):
    """Each parameter is its type, a space, and its constraints."""
    declared = []
    for name, text in parameters.items():
        kind, _, limits = text.partition(" {")
        declared.append(f"{{name: {name}, type: '{kind}', constraints: {{{limits or '}'}}}")
    signature = f"{{function: f, returns: '{returns}', parameters: [{', '.join(declared)}]}}"
    return f"signature: {signature}\nexamples: [{{args: {example}, expected: {expected}}}]\n{rest}"


def numbers(least, most, low, high, more=""):
    items = f"items: {{min: {low}, max: {high}}}"
    return f"{{min_length: {least}, max_length: {most}, {items}, {more}}}"


def write_problem(root, name, problem, **modules):
    head = yaml.safe_dump({"format": 1, "id": name, "title": name, "statement": "Work it out."})
    modules = {"solution": problem.model, "cases": problem.cases, **modules}
    return write_set(root, head + problem.spec, name, **modules)


BILLION = 10**9
PROBLEMS = {
    "two-sum": Problem(
        function(
            "list[int]",
            "{nums: [2, 7, 4], target: 9}",
            "[0, 1]",
            "prepare: plant\nrules: {one_pair: One pair fits.}\ncomparison: {unordered: [0]}",
            nums=f"list[int] {numbers(2, 10_000, -BILLION, BILLION)}",
            target=f"int {{min: {-BILLION}, max: {BILLION}}}",
        ),
        """def f(nums, target):
    seen = {}
    for at, x in enumerate(nums):
        if target - x in seen:
            return [seen[target - x], at]
        seen[x] = at""",
        (
            "def f(nums, target):\n    at = {x: i for i, x in enumerate(nums)}\n"
            "    return next([i, at[target - x]] for i, x in enumerate(nums) if target - x in at)",
            ("target - x in seen", "seen.get(target - x)"),
            ("if target", "if x <= target and target"),
            ("[seen[target - x], at]", "[nums.index(x), nums.index(target - x)]"),
        ),
        (
            """def f(nums, target):
    for i in range(len(nums)):
        for j in range(i + 1, len(nums)):
            if nums[i] + nums[j] == target:
                return [i, j]""",
        ),
        """from collections import Counter
def one_pair(nums, target):
    counts = Counter(nums)
    return sum(counts[target - x] - (2 * x == target) for x in nums) == 2
def plant(rng, nums, target):
    if one_pair(nums, target):
        return {}
    return {"target": sum(rng.choice([nums[-2:], rng.sample(nums, 2)]))}""",
    ),
    "brackets": Problem(
        function(
            "bool",
            "{s: '()'}",
            "true",
            s="str {min_length: 1, max_length: 10000, alphabet: '()[]{}'}",
        ),
        """def f(s):
    stack = []
    for c in s:
        if c in "([{":
            stack.append(c)
        elif not stack or stack.pop() + c not in ("()", "[]", "{}"):
            return False
    return not stack""",
        (
            ("return not stack", "return True"),
            ("not stack or ", ""),
            ("stack.pop()", "stack.pop(0)"),
            ("stack.append(c)", "stack = stack[-99:] + [c]"),
            "def f(s):\n    return all(s.count(a) == s.count(b) for a, b in ('()', '[]', '{}'))",
        ),
    ),
    "min-stack": Problem(
        """signature:
  class: MinStack
  methods:
    - {name: pop, returns: None}
    - {name: push, returns: None, parameters: [{name: x, type: int, constraints: {min: -2147483648, max: 2147483647}}]}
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
    - {name: insert, returns: None, parameters: [{name: word, type: str, constraints: {min_length: 1, max_length: 2000}}]}
    - {name: search, returns: bool, parameters: [{name: word, type: str, constraints: {min_length: 1, max_length: 2000}}]}
    - {name: starts, returns: bool, parameters: [{name: start, type: str, constraints: {min_length: 1, max_length: 2000}}]}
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
    "top-k": Problem(
        function(
            "list[int]",
            "{nums: [1, 1, 2], k: 1}",
            "[1]",
            "prepare: untie\nrules: {no_tie: One answer fits.}\ncomparison: {unordered: [0]}",
            nums=f"list[int] {numbers(1, 100_000, -10_000, 10_000)}",
            k="int {min: 1, at_most: len(nums)}",
        ),
        "from collections import Counter\ndef f(nums, k):\n"
        "    return [x for x, _ in Counter(nums).most_common(k)]",
        (
            ("Counter(nums).most_common(k)", "list(Counter(nums).items())[:k]"),
            ("Counter(nums).most_common(k)", "[p for p in Counter(nums).items() if p[1] >= k]"),
            ("most_common(k)", "most_common(k) if _ < len(nums)"),
        ),
        ("def f(nums, k):\n    return sorted(set(nums), key=nums.count)[-k:]",),
        """from collections import Counter
def fitting(nums):
    counts = [*sorted(Counter(nums).values(), reverse=True), 0]
    return [k for k in range(1, len(counts)) if counts[k - 1] > counts[k]]
def no_tie(nums, k):
    return k in fitting(nums)
def untie(rng, nums, k):
    return {"k": rng.choice(fitting(nums))}""",
    ),
    "gas-station": Problem(
        function(
            "int",
            "{gas: [1, 3], cost: [2, 2]}",
            "1",
            gas=f"list[int] {numbers(1, 100_000, 0, 10_000)}",
            cost="list[int] {length: len(gas), items: {min: 0, max: 10000}}",
        ),
        """def f(gas, cost):
    start = tank = 0
    for at in range(len(gas)):
        tank += gas[at] - cost[at]
        if tank < 0:
            start, tank = at + 1, 0
    return start if sum(gas) >= sum(cost) else -1""",
        (("tank < 0", "tank <= 0"), (">= sum", "> sum"), ("sum(gas) >= sum(cost)", "tank >= 0")),
        (
            """def f(gas, cost):
    for start in range(len(gas)):
        tank = 0
        for at in range(start - len(gas), start):
            tank += gas[at] - cost[at]
            if tank < 0:
                break
        else:
            return start
    return -1""",
        ),
    ),
    "rotated-search": Problem(
        function(
            "int",
            "{nums: [4, 1, 2], target: 1}",
            "1",
            "prepare: rotate\nrules: {is_rotated: It is sorted and then rotated.}",
            nums=f"list[int] {numbers(1, 5000, -10_000, 10_000, 'distinct: true')}",
            target="int {min: -10000, max: 10000}",
        ),
        """def f(nums, target):
    low, high = 0, len(nums) - 1
    while low <= high:
        mid = (low + high) // 2
        if nums[mid] == target:
            return mid
        if nums[low] <= nums[mid]:
            left = nums[low] <= target < nums[mid]
        else:
            left = not nums[mid] < target <= nums[high]
        low, high = (low, mid - 1) if left else (mid + 1, high)
    return -1""",
        (
            ("low <= high", "low < high"),
            ("nums[low] <= nums[mid]", "nums[low] < nums[mid]"),
            ("nums[low] <= target", "nums[low] < target"),
            ("target <= nums[high]", "target < nums[high]"),
        ),
        (),
        """def is_rotated(nums, target):
    return sum(a > b for a, b in zip(nums, nums[1:] + nums)) <= 1
def rotate(rng, nums, target):
    nums, cut = sorted(nums), rng.randrange(len(nums))
    return {"nums": nums[cut:] + nums[:cut]}""",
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
    "stairs": Problem(
        function("int", "{n: 3}", "3", n="int {min: 1, max: 45}"),
        "def f(n):\n    a = b = 1\n    for _ in range(n):\n        a, b = b, a + b\n    return a",
        (("return a", "return a % 10**9"), ("return a", "return max(a, 2)")),
        ("def f(n):\n    return 1 if n < 2 else f(n - 1) + f(n - 2)",),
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
    "has-duplicate": Problem(
        function(
            "bool",
            "{nums: [1, 1]}",
            "true",
            nums=f"list[int] {numbers(1, 100_000, -BILLION, BILLION)}",
        ),
        "def f(nums):\n    return len(set(nums)) < len(nums)",
        (("set(nums)", "set(map(abs, nums))"), ("return", "return len(nums) < 50000 and")),
        ("def f(nums):\n    return any(x in nums[:at] for at, x in enumerate(nums))",),
    ),
    "window-maximum": Problem(
        function(
            "list[int]",
            "{nums: [1, 3, 2], k: 2}",
            "[3, 3]",
            nums=f"list[int] {numbers(1, 100_000, -10_000, 10_000)}",
            k="int {min: 1, at_most: len(nums)}",
        ),
        """from collections import deque
def f(nums, k):
    kept, found = deque(), []
    for at, x in enumerate(nums):
        while kept and kept[-1] < x:
            kept.pop()
        kept.append(x)
        if at >= k - 1:
            found.append(kept[0])
            if kept[0] == nums[at - k + 1]:
                kept.popleft()
    return found""",
        (("kept[-1] < x", "kept[-1] <= x"), ("append(kept[0])", "append(max(0, kept[0]))")),
        (
            "def f(nums, k):\n    return [max(nums[at : at + k]) for at in range(len(nums) - k + 1)]",
        ),
    ),
    "anagram": Problem(
        function(
            "bool",
            "{s: ab, t: ba}",
            "true",
            s="str {min_length: 1, max_length: 50000}",
            t="str {min_length: 1, max_length: 50000}",
        ),
        "def f(s, t):\n    return sorted(s) == sorted(t)",
        (
            ("sorted(s) == sorted(t)", "set(s) == set(t) and len(s) == len(t)"),
            ("sorted(s) == sorted(t)", "sum(map(ord, s)) == sum(map(ord, t))"),
            ("sorted(s) == sorted(t)", "all(s.count(c) == t.count(c) for c in set(s))"),
            ("sorted(s) == sorted(t)", "sorted(s) == sorted(t) if len(s) < 40000 else s == t"),
        ),
        (("sorted(s) == sorted(t)", "all(s.count(c) == t.count(c) for c in s + t)"),),
    ),
    "coin-change": Problem(
        function(
            "int",
            "{coins: [1, 5], amount: 7}",
            "3",
            coins=f"list[int] {numbers(1, 12, 1, 2**31 - 1, 'distinct: true')}",
            amount="int {min: 0, max: 10000}",
        ),
        """def f(coins, amount):
    best = [0] + [amount + 1] * amount
    for coin in coins:
        for total in range(coin, amount + 1):
            best[total] = min(best[total], best[total - coin] + 1)
    return best[amount] if best[amount] <= amount else -1""",
        (
            ("<= amount", "< amount"),
            ("[amount + 1] * amount", "[amount + 1 if amount < 1000 else 999] * amount"),
            """def f(coins, amount):
    count = 0
    for coin in sorted(coins)[::-1]:
        count, amount = count + amount // coin, amount % coin
    return -1 if amount else count""",
        ),
        (
            """def f(coins, amount):
    counts = (f(coins, amount - coin) for coin in coins if coin <= amount)
    return amount and min((n + 1 for n in counts if n >= 0), default=-1)""",
        ),
    ),
}
