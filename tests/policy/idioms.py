"""Ordinary interview code. Each snippet sets `result`."""

LANGUAGE = {
    "augmented assignment to items and attributes": """
        class Box:
            total = 0
        box, row, counts = Box(), [1, 2, 3], {"a": [1]}
        row[1] += 5; row[0:1] *= 2; counts["a"] += [2]; box.total += 3; box.total **= 2
        result = row, counts, box.total
    """,
    "private names": """
        _seen = {1}
        class _Walker:
            __slots__ = ("_at", "__steps")
            def __init__(self, _at=0):
                self._at, self.__steps = _at, 2
            def _step(self):
                return self._at + self.__steps
        result = [_Walker(_at=_)._step() for _ in _seen]
    """,
    "nonlocal and global": """
        calls = 0
        def count():
            best = 0
            def visit(depth):
                nonlocal best
                global calls
                calls += 1
                best = max(best, depth)
            visit(3); visit(2)
            return best
        result = count(), calls
    """,
    "annotations": """
        from typing import *
        T = TypeVar("T")
        class Node(Generic[T]):
            following: "Optional[Node]" = None
            def __init__(self, value: T, /, *, rest: List[int] | None = None) -> None:
                self.value: T = value
        pending: list[int]
        def stub() -> Tuple[int, ...]: ...
        result: int = Node[int](4).value
    """,
    "super and special methods": """
        class Base:
            def __init__(self): self.items = [3, 1]
            def __len__(self): return self.items.__len__()
            def __getitem__(self, at): return self.items[at]
        class Derived(Base):
            def __init__(self): super().__init__()
            def __repr__(self): return self.__class__.__name__
            @property
            def first(self): return self[0]
            @staticmethod
            def twice(n): return 2 * n
            @classmethod
            def make(cls): return cls()
        made = Derived.make()
        result = (
            made, len(made), made.twice(made.first),
            sorted("ab", key={"a": 2, "b": 1}.__getitem__),
        )
    """,
    "match": """
        import math
        class Point:
            __match_args__ = ("x", "y")
            def __init__(self, x, y): self.x, self.y = x, y
        def kind(value):
            match value:
                case None | True: return "singleton"
                case math.inf | -1: return "far"
                case [first, *rest] if rest: return first, rest
                case {"k": found, **vars}: return found, vars
                case Point(0, y=int() as y): return y
                case _: return "other"
        result = [kind(v) for v in (None, math.inf, [1, 2], {"k": 1, "j": 2}, Point(0, 5), "s")]
    """,
    "unpacking is evaluated once": """
        queue = [(1, 2), (3, 4)]
        at = x, y = queue.pop()
        first, *middle, (a, b) = [0, 1, 2, (5, 6)]
        result = (
            at, x, y, queue, middle, [*"ab", *(a, b)], {**{"k": 1}},
            [i + j for i, (j, _) in [(1, (2, 3))]],
        )
    """,
    "everyday builtins": """
        result = (
            min(3, 1), max([1, 2]), list(reversed(sorted({3, 1}))), sum(map(int, "12")), any([]),
            all([]), dict(zip("ab", range(2))), list(enumerate(filter(None, [0, 1]))), divmod(7, 2),
            pow(2, 10, 7), bin(5), chr(ord("a") + 1), frozenset([1]), bytearray(2), round(2.5),
            next(iter([]), -1), isinstance(1, int), type(1) is int, complex(1, 2), format(5, "04b"),
        )
    """,
    "statements and expressions": """
        import contextlib
        def walk(n):
            yield from range(n)
            yield -1
        log = [double for n in walk(3) if (double := 2 * n) > 0]
        while log:
            del log[-1]
            if not log: break
        else:
            log = None
        try:
            assert log, "empty"
        except AssertionError as error:
            log = [str(error)]
        finally:
            log.append(~5 ^ 3 << 2 if 1 < 2 < 3 else 0)
        with contextlib.suppress(KeyError), contextlib.nullcontext((1, 2)) as (a, b):
            raise KeyError from None
        try:
            raise ExceptionGroup("several", [ValueError()])
        except* ValueError:
            log.append((lambda *args, **named: (args, named))(a, b=b))
        result = log
    """,
    "variables named after builtins": """
        def search(input, vars=2):
            open, total = [0], 0
            for dir in (1, -1):
                open.append(dir)
            def eval(compile): return compile + vars
            return open, [eval(id) for id in input], total
        result = search([1])
    """,
    "formatting": """
        template = "{0.real}-{1[0]}-{name:>{width}}"
        class Report:
            def format(self): return "own"
        n = 12
        result = (
            "{:04d}".format(n), template.format(n, [5], name="x", width=3), "%04d" % n,
            f"{n=} {n!r:>{n}}", list(map("{:02}".format, [1])), str.format("{}", 1),
            "{a}".format_map({"a": 1}), Report().format(),
        )
    """,
    "attributes by name": """
        from operator import attrgetter, itemgetter, methodcaller
        class Node: pass
        node = Node()
        setattr(node, "_left", 2)
        result = (
            getattr(node, "_left"), getattr(node, "right", None), hasattr([], "__iter__"),
            attrgetter("_left.real")(node), methodcaller("split", "-")("a-b"), itemgetter(1)("ab"),
        )
    """,
    "ordering patched onto a class": """
        import heapq
        class Node:
            def __init__(self, value): self.value = value
        Node.__lt__ = lambda a, b: a.value < b.value
        result = heapq.nsmallest(1, [Node(2), Node(1)])[0].value
    """,
    "a main guard may use anything": """
        result = __name__ != "__main__"
        if __name__ == "__main__":
            import os
            result = eval(open(os.environ["INPUT"]).read())
    """,
    "text beyond ASCII": """
        größe = "\\N{BULLET}é"
        result = größe, größe.encode("utf-16-le"), größe.encode("cp1252"), größe.upper()
    """,
    "set order": 'result = list({"cold", "cord", "card", "ward", "warm"}), hash("cold")',
    "a long chain of branches": (
        "n = 399\nif n == 0: result = 0\n"
        + "".join(f"elif n == {n}: result = {n}\n" for n in range(1, 400))
    ),
}

LIBRARY = {
    "forms of import": """
        import collections.abc, heapq as hq
        import collections.abc as kinds
        from collections.abc import Iterable
        from math import *
        from re import *
        from string import *
        from time import *
        def late():
            from bisect import bisect
            return bisect([1, 3], 2)
        result = (
            collections.abc.Sized is kinds.Sized, isinstance([], Iterable), pow(2, 2), late(),
            compile("a").pattern,
        )
    """,
    "dataclass": """
        from dataclasses import asdict, dataclass, field, replace
        from typing import ClassVar
        @dataclass(order=True, frozen=True, slots=True)
        class State:
            made: ClassVar[int] = 0
            cost: int
            path: list = field(default_factory=list, compare=False)
        result = (
            min(State(2), State(1)), asdict(replace(State(1), cost=4)), len({State(1), State(1)}),
        )
    """,
    "dataclass with postponed annotations": """
        from __future__ import annotations
        import dataclasses
        @dataclasses.dataclass
        class Node:
            value: int
            parent: Node | Undefined = None
            def __post_init__(self): self.value += 1
        result = Node(1, Node(2))
    """,
    "enum": """
        from enum import Enum, Flag, IntEnum, auto
        class Way(Enum):
            UP = (0, 1)
            DOWN = (0, -1)
        class Key(Flag):
            A = auto()
            B = auto()
        result = (
            [way.value for way in Way], Key.A | Key.B, list(Way.__members__),
            IntEnum("Cell", "X Y").Y + 1,
        )
    """,
    "named tuples": """
        from collections import namedtuple
        from typing import NamedTuple, TypedDict
        Point = namedtuple("Point", "x y", defaults=[0])
        class Edge(NamedTuple):
            to: int
            cost: int = 1
        class Row(TypedDict):
            name: str
        result = Point(1)._replace(y=2)._asdict(), Point._fields, Edge(3), Row(name="a")
    """,
    "functools": """
        from functools import *
        @total_ordering
        class Rank:
            def __init__(self, n): self.n = n
            def __eq__(self, other): return self.n == other.n
            def __lt__(self, other): return self.n < other.n
            @cached_property
            def square(self): return self.n ** 2
        def traced(function):
            @wraps(function)
            def inner(*args): return function(*args)
            return inner
        @singledispatch
        def size(value): return 1
        size.register(list, len)
        result = (
            Rank(2) >= Rank(1), Rank(3).square, reduce(max, [1, 2]), partial(max, 5)(1),
            sorted([1, 2], key=cmp_to_key(lambda a, b: b - a)), traced(len).__name__, size([1, 2]),
        )
    """,
    "caches": """
        from functools import cache, lru_cache
        class Stairs:
            @cache
            def ways(self, n): return 1 if n < 2 else self.ways(n - 1) + self.ways(n - 2)
        @lru_cache(maxsize=2)
        def small(n, step=1): return n + step
        @lru_cache
        def bare(n): return n
        typed, off = lru_cache(None, typed=True)(str), lru_cache(0)(str)
        seen = [small(n) for n in (1, 2, 1, 3, 2)]
        seen += small(1, step=2), typed(1), typed(1.0), off(1)
        bare(1); bare.cache_clear()
        result = (
            Stairs().ways(50), seen, small.cache_info(), bare.cache_info(), off.cache_info(),
            bare.__wrapped__(2),
        )
    """,
    "containers": """
        import array, copy, heapq, queue
        from collections import ChainMap, Counter, OrderedDict, defaultdict, deque
        from sortedcontainers import SortedDict, SortedList, SortedSet
        class Trie(dict):
            def __missing__(self, key): return self.setdefault(key, Trie())
        trie, ranks, best, heap = Trie(), SortedList([3, 1]), queue.PriorityQueue(), [1, 5, 3]
        trie["a"]["b"]; ranks.add(2); best.put(2); best.put(1); heapq._heapify_max(heap)
        result = (
            copy.deepcopy(trie), ranks,
            SortedDict(b=1, a=2).peekitem(0), SortedSet("ba"),
            best.get(),
            heap, Counter("aab").most_common(1), deque("abc", 2), array.array("i", [1]),
            defaultdict(list)[0], OrderedDict(a=1).popitem(), ChainMap({1: 2})[1],
        )
    """,
    "numbers": """
        import cmath, decimal, fractions, statistics, sys
        sys.set_int_max_str_digits(0)
        decimal.getcontext().prec = 5
        result = (
            decimal.Decimal(1) / 3, fractions.Fraction("1/3") + 1, statistics.median([1, 4]),
            statistics.stdev([1, 4]), cmath.phase(1j), int(str(7 ** 20000)) % 1000,
        )
    """,
    "modules that import others lazily": """
        import dataclasses, datetime, graphlib, json, pprint, re, textwrap, time
        day = datetime.datetime.strptime("2020-02-28", "%Y-%m-%d") + datetime.timedelta(2)
        result = (
            day.strftime("%A"), time.strptime("12:30", "%H:%M").tm_min, json.loads("[1]"),
            re.sub(r"(\\N{BULLET})", r"\\1\\1", "•"),
            pprint.pformat({1: [2]}), textwrap.wrap("a b", 1),
            list(graphlib.TopologicalSorter({1: [2]}).static_order()),
            datetime.date.today().year > 2000,
            time.perf_counter() > 0,
        )
    """,
    "a harmless sys": """
        import sys
        from sys import maxsize, setrecursionlimit, stdin
        setrecursionlimit(10 ** 6)
        input = stdin.readline
        print("working", file=sys.stderr, flush=True)
        sys.stdout.write("working")
        result = maxsize, sys.getrecursionlimit(), sys.float_info.max, sys.version_info >= (3,)
    """,
    "random with a seed of its own": """
        import random
        random.seed("text")
        result = random.random(), random.Random(5).sample(range(99), 3)
    """,
}

NEWER_SYNTAX = """
    type Grid[T] = list[list[T]]
    def first[T: int, *Rest, **Named](grid: Grid[T]) -> T: return grid[0][0]
    class Stack[T]: pass
    result = f"{first([[1]])}{"nested"}", Stack[int]().__class__.__name__
"""
