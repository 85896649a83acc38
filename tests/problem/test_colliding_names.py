"""Among the bundled problems, many share a function's name, or have that of a common helper."""

import re

import pytest

import judge
from judge.problem.detection import detect_problem
from judge.problem.matching import HEADER
from judge.problem.problem_set import ProblemSet
from judge.problem.starter import starter_name, starter_source
from judge.storage.cache import Cache

SORTED_SUM = "two-sum-ii-input-array-is-sorted"
ROTATED = "search-in-rotated-sorted-array"
STOCK = "best-time-to-buy-and-sell-stock"
WORDS = "design-add-and-search-words-data-structure"


@pytest.fixture(scope="module")
def problems(judge_home):
    return ProblemSet(None, Cache())


def methods(*heads, name="Solution", header=""):
    """Each head may end with the body, after a colon."""
    lines = (head.replace("(", "(self, ", 1) + ": pass" * ("): " not in head) for head in heads)
    top = f"# {HEADER} {header}\n" * bool(header)
    return f"{top}class {name}:\n" + "".join(f"    def {line}\n" for line in lines)


ROB, SEARCH = methods("rob(nums)"), methods("search(nums, target)")
TRIE = methods("insert(word)", "search(word)", "startsWith(prefix)", name="Trie")
TOLD_APART = [
    ("a.py", methods("twoSum(nums: List[int], target: int)"), "two-sum"),
    ("a.py", methods("twoSum(numbers: List[int], target: int)"), SORTED_SUM),
    ("hw1.py", methods("twoSum(numbers, target)"), SORTED_SUM),
    ("two_sum_2.py", methods("twoSum(numbers, target)"), SORTED_SUM),
    ("two_sum_2.py", methods("twoSum(nums, target)"), "two-sum"),
    ("two_sum_ii.py", methods("twoSum(nums, target)"), SORTED_SUM),
    ("TwoSumSorted.py", methods("twoSum(numbers, target)"), SORTED_SUM),
    ("two_sum_array.py", methods("twoSum(nums, target)"), "two-sum"),
    ("house_robber.py", methods("rob(nums)", header="house-robber-ii"), "house-robber-ii"),
    ("subsets.py", methods("subsetsWithDup(nums)"), "subsets-ii"),
    ("1.py", methods("hasCycle(head)"), "linked-list-cycle"),
    ("a.py", methods("trap(height)"), "trapping-rain-water"),
    ("42.py", methods("trap(bars)"), "trapping-rain-water"),
    ("two_sum.py", methods("twoSum(numbers, target)"), "two-sum"),
    ("house_robber.py", ROB, "house-robber"),
    ("house_robber_again.py", ROB, "house-robber"),
    ("houseRobberII.py", ROB, "house-robber-ii"),
    ("0213.py", ROB, "house-robber-ii"),
    ("lc198_rob.py", ROB, "house-robber"),
    ("rob.py", methods("rob(nums)", header="house-robber-ii"), "house-robber-ii"),
    ("house_robber_2.py", methods("rob(nums)", header="house-robber-ii"), "house-robber-ii"),
    ("house_robber_ii.py", methods("rob(nums)", header="house-robber"), "house-robber-ii"),
    ("rotated.py", SEARCH, ROTATED),
    ("binary_search.py", SEARCH, "binary-search"),
    ("stock_cooldown.py", methods("maxProfit(prices)"), f"{STOCK}-with-cooldown"),
    ("a.py", methods("encode(strs)", "decode(s)", name="Codec"), "encode-and-decode-strings"),
    (
        "codec.py",
        methods("serialize(root)", "deserialize(data)", name="Codec"),
        "serialize-and-deserialize-binary-tree",
    ),
]
WITH_HELPERS = [
    (
        "merge.py",
        methods("mergeKLists(l): self.merge(l, l)", "merge(a, b)"),
        "merge-k-sorted-lists",
    ),
    (
        "a.py",
        methods("mergeTwoLists(list1, list2)", "mergeKLists(l): self.mergeTwoLists(l, l)"),
        "merge-k-sorted-lists",
    ),
    (
        "a.py",
        methods("insert(intervals, newInterval): self.merge(intervals)", "merge(intervals)"),
        "insert-interval",
    ),
    ("a.py", methods("threeSum(nums): self.go()", "go(): self.twoSum()", "twoSum(a, b)"), "3sum"),
    ("my_search.py", "def exist(board, word):\n  def search(r, c): pass\n", "word-search"),
    ("a.py", methods("get(key)", "put(k, v)", "insert(node)", name="LRUCache"), "lru-cache"),
    ("a.py", TRIE, "implement-trie-prefix-tree"),
    ("a.py", TRIE + methods("findWords(board, words)"), "word-search-ii"),
    (
        "a.py",
        methods("insert(word)", name="Trie")
        + methods("addWord(word)", "search(word)", name="WordDictionary"),
        WORDS,
    ),
    ("a.py", "def merge(intervals): pass\ndef main():\n  merge([])\n", "merge-intervals"),
    ("a.py", methods("mergeKList(l): self.merge(l, l)", "merge(a, b)"), "merge-k-sorted-lists"),
    ("my_islands.py", methods("maxAreaOfIsland(grid)"), "max-area-of-island"),
]
# Release 0.1.0 gave each of these the same problem.
AS_BEFORE = [
    ("a.py", methods("numIslands(grid)", "twoSum(nums, target)"), "number-of-islands"),
    ("two_sum.py", methods("numIslands(grid)", "twoSum(nums, target)"), "number-of-islands"),
    ("a.py", "def open_lock(dead, target): pass\ndef rotate(matrix): pass\n", "combination-lock"),
    ("jump.py", "jump = 1\ndef knight_moves(x, y): pass\n", "knight-moves"),
    ("sliding_puzzle.py", "def solve(board): pass\n", "sliding-puzzle"),
    ("lock.py", "def search(nums, target): pass\n", "combination-lock"),
    ("a.py", "def word_lader(a, b, c): is_valid(a)\ndef is_valid(s): pass\n", "chain-transform"),
    ("islands.py", "def num_island(grid): pass\ndef is_valid(r, c): pass\n", "number-of-islands"),
    ("nearest_zero.py", "def min_distance(mat): pass\n", "nearest-zero"),
    ("crawl_depth.py", "def max_depth(links, start): pass\n", "crawl-depth"),
    ("word_ladder.py", "max_depth = 300\ndef ladder_lenght(a, b, c): pass\n", "chain-transform"),
    ("a.py", "def word_lader(a, b, c): pass\ndef is_valid(s): pass\n", "chain-transform"),
    ("a.py", TRIE + methods("ladderLength(a, b, c)"), "chain-transform"),
    ("word_ladder.py", TRIE + "def ladder(a, b, c):\n  Trie()\n", "chain-transform"),
]


@pytest.mark.parametrize(("name", "source", "problem"), TOLD_APART + WITH_HELPERS + AS_BEFORE)
def test_the_problem_is_found(problems, name, source, problem):
    assert detect_problem(problems, name, source).spec.id == problem


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("a.py", ROB, "could be for house-robber or house-robber-ii"),
        ("house_robber_2.py", ROB, "could be for house-robber or house-robber-ii"),
        ("search.py", SEARCH, f"could be for binary-search or {ROTATED}"),
        ("a.py", methods("twoSum(a, b)"), f"could be for two-sum or {SORTED_SUM}"),
        ("a.py", methods("maxProfit(prices)"), f"could be for {STOCK} or"),
        ("a.py", methods("hasCycle(head)", "maxArea(h)"), "could be for"),
        ("search_sorted_array.py", SEARCH, f"could be for binary-search or {ROTATED}"),
        ("valid_sudoku.py", methods("isValid(board)"), "valid-parentheses or valid-sudoku"),
        ("coin_change_ii.py", methods("coinChange(amount, coins)"), "or coin-change-ii"),
        ("217.py", "def solve(nums): pass\n", "or contains-duplicate"),
        ("sol.py", "def solve(nums, target): pass\n", "Neither"),
        ("sol.py", "def solve(nums): pass\n", "Neither"),
        ("n_queens.py", "def solve(n): pass\n", "could be for surrounded-regions or n-queens"),
        ("a.py", methods("sortList(head): self.merge(a, b)", "merge(a, b)"), "Neither the name"),
        ("a.py", methods("isOdd(head): self.reverseList(head)", "reverseList(head)"), "Neither"),
    ],
)
def test_it_asks_sooner_than_guess(problems, name, source, cause):
    with pytest.raises(judge.InputError, match=f"{cause}.*--problem"):
        detect_problem(problems, name, source)


def test_every_starter_is_found_whatever_its_name(problems):
    for problem in problems.all():
        for as_class in False, True:
            source = starter_source(problem.spec, as_class)
            for name in starter_name(problem.spec.id), "attempt.py":
                assert detect_problem(problems, name, source) is problem


def test_no_right_solution_is_taken_for_another_problem(problems):
    for problem in problems.all():
        for file in problem.folder / "solution.py", *problem.folder.glob("accepted/*.py"):
            source = file.read_text("utf-8")
            assert detect_problem(problems, starter_name(problem.spec.id), source) is problem
            try:
                assert detect_problem(problems, "attempt.py", source) is problem, file
            except judge.InputError as error:
                assert re.search(rf"could be for.* {problem.spec.id}[ .]", str(error)), file
