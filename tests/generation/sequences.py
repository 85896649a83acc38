"""Problems on numbers, lists and strings."""

from tests.generation.writing import Problem, function, numbers

BILLION = 10**9
SEQUENCES = {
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
    "stairs": Problem(
        function("int", "{n: 3}", "3", n="int {min: 1, max: 45}"),
        "def f(n):\n    a = b = 1\n    for _ in range(n):\n        a, b = b, a + b\n    return a",
        (("return a", "return a % 10**9"), ("return a", "return max(a, 2)")),
        ("def f(n):\n    return 1 if n < 2 else f(n - 1) + f(n - 2)",),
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
        ("def f(nums, k):\n    return [max(nums[i : i + k]) for i in range(len(nums) - k + 1)]",),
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
