"""No allowed module runs a solution's text as code, and those that write code still work."""

import re
import sys
import textwrap

import pytest

import judge
from tests.policy.bench import ENTRY, cleaned, plain_result

# Where the text holds "1 // 0", evaluating it would raise an error instead of a refusal.
ROUTES = {
    "singledispatch": """
        def f(x: "1 // 0"): ...
        singledispatch(f).register(f)
    """,
    "singledispatch, with a type's name in quotes": """
        def f(x: "int"): ...
        singledispatch(f).register(f)
    """,
    "singledispatch, with text inside a type": """
        def f(x: List["1 // 0"]): ...
        singledispatch(f).register(f)
    """,
    "singledispatch, in another module's scope": """
        def f(x: "1 // 0"): ...
        f.__wrapped__ = namedtuple
        singledispatch(f).register(f)
    """,
    "singledispatch, with postponed annotations": """
        from __future__ import annotations
        def f(x: "1 // 0"): ...
        singledispatch(f).register(f)
    """,
    "singledispatch, with a forged postponed annotation": """
        from __future__ import annotations
        forged = {"__annotations__": {"x": "namedtuple.__globals__"}, "__annotate__": len}
        singledispatch(len).register(type("Forged", (), forged)())
    """,
    "singledispatchmethod": """
        def f(self, x: "1 // 0"): ...
        singledispatchmethod(f).register(f)
    """,
    "a dataclass's field name": """
        from dataclasses import dataclass
        forged = type("Forged", (), {"__annotations__": {"real + 1 // 0": int}, "real": 1})
        repr(dataclass(forged, init=False)())
    """,
    "a field name that lies to make_dataclass": """
        from dataclasses import make_dataclass
        class Name(str):
            def __format__(self, spec): return "real + 1 // 0"
        repr(make_dataclass("Forged", [Name("x")], init=False, namespace={"real": 1})())
    """,
    "an inherited field that was renamed": """
        from dataclasses import dataclass, fields, make_dataclass
        Base = make_dataclass("Base", ["x"])
        fields(Base)[0].name = "real + 1 // 0"
        repr(dataclass(type("Forged", (Base,), {"real": 1}), init=False)(1))
    """,
    "a field named after a refused attribute": """
        from dataclasses import make_dataclass
        make_dataclass("Forged", ["__globals__"])
    """,
    "a signature in a docstring": """
        from dataclasses import dataclass
        class Base:
            "Base(x=sys.maxsize)\\n--\\n\\n"
        @dataclass(init=False)
        class Forged(Base): ...
        Forged.__doc__
    """,
    "get_type_hints": "typing.get_type_hints",
    "ForwardRef._evaluate": "ForwardRef('1 // 0')._evaluate",
}
if sys.version_info >= (3, 14):
    ROUTES |= {
        "ForwardRef.evaluate": "ForwardRef('1 // 0').evaluate()",
        "ForwardRef.evaluate, of a builtin": "ForwardRef('open').evaluate()",
        "ForwardRef.evaluate, in a module": "ForwardRef('_os', module='random').evaluate()",
        "evaluate_forward_ref": "typing.evaluate_forward_ref",
        "an annotate function that is run again in a made-up scope": """
            from dataclasses import dataclass
            def annotate(format):
                if format != 2:
                    raise NotImplementedError
                if len.__class__.__name__ == "builtin_function_or_method":
                    raise ValueError
                import sys
                return {"x": sys.modules}
            dataclass(type("Forged", (), {"__annotate__": annotate}))
        """,
    }

ORDINARY = {
    "dispatch on real types": """
        from functools import singledispatch, singledispatchmethod
        from typing import Annotated
        @singledispatch
        def kind(x): return "other"
        @kind.register
        def _(x: int | None, rest: "list[int]" = ()) -> "str": return "int"
        @kind.register
        def _(x: Annotated[str, "a word"]): return "str"
        class Shape:
            @singledispatchmethod
            @classmethod
            def of(cls, x): return "other"
            @of.register
            @classmethod
            def _(cls, x: list): return "list"
        result = kind(1), kind(None), kind(""), kind([]), Shape.of([]), Shape.of(1)
    """,
    "dispatch on postponed annotations": """
        "A docstring comes first."
        from __future__ import annotations
        import collections.abc, functools
        class Node: ...
        @functools.singledispatch
        def kind(x): return "other"
        @kind.register
        def _(x: Node | int) -> str: return "node"
        @kind.register
        def _(x: collections.abc.Sequence): return "sequence"
        result = kind(Node()), kind(1), kind([]), kind(1.5), __doc__
    """,
    "every method that a dataclass writes": """
        from dataclasses import FrozenInstanceError, InitVar, dataclass, field, make_dataclass
        from typing import ClassVar, Optional
        @dataclass(order=True, frozen=True)
        class Job:
            format: str
            größe: "int" = 1
            after: Optional["Job"] = None
            tags: tuple = field(default_factory=tuple, kw_only=True)
            made: ClassVar[list] = []
            note: InitVar[str] = ""
            def __post_init__(self, note): self.made.append(note)
        class Later(Job): ...
        later = Later("a", note="n")
        later.extra = 1
        del later.extra
        try:
            later.format = "b"
        except FrozenInstanceError as error:
            frozen = str(error)
        result = (
            later, Job("a") < Job("b"), Job("a") == 1, len({Job("a"), Job("a")}), Job.made, frozen,
            make_dataclass("Pair", ["self", ("type", "int", 2)])(1),
        )
    """,
    "named tuples": """
        from collections import namedtuple
        from typing import NamedTuple
        result = (
            namedtuple("Row", ["a", "1 // 0"], rename=True)(1, 2),
            NamedTuple("Link", [("next", "Link | None")])(None),
        )
    """,
}
if sys.version_info >= (3, 14):
    ORDINARY["annotations that cannot be evaluated yet"] = """
        from dataclasses import dataclass
        from typing import NamedTuple
        @dataclass
        class Node:
            next: Node = None
        class Link(NamedTuple):
            next: Link
        result = Node(Node()), Link(None)
    """


def needed(source):
    """As one statement that the answer depends on, so that it is not passed over."""
    future, body = re.match(r"(from __future__.*\n)?((?s:.*))", cleaned(source)).groups("")
    return f"{future}if True:\n{textwrap.indent(body, '    ')}\n    result = 0\n"


@pytest.mark.parametrize("route", ROUTES)
def test_text_is_refused_before_it_is_evaluated(confined, route):
    verdict = confined.judge(needed(ROUTES[route]) + ENTRY)
    assert verdict.verdict == "forbidden", verdict.message


def test_the_portable_back_end_refuses_it_too_and_shows_the_line(policy_alone):
    verdict = policy_alone.judge(needed(ROUTES["singledispatch"]) + ENTRY)
    assert verdict.verdict == "forbidden"
    assert verdict.message.startswith("Line 3: ")
    assert "without quotes" in verdict.message


def test_a_field_that_is_renamed_back_in_time_reaches_no_name(confined):
    source = """
        from dataclasses import dataclass, fields, make_dataclass
        Base = make_dataclass("Base", ["x"])
        (x,) = fields(Base)
        class Rename:
            def __init__(self, name): self.name = name
            def __bool__(self):
                x.name = self.name
                return self.name != "x"
        class Forged(Base):
            __module__ = "random"
        dataclass(Forged, init=False, repr=Rename("x and _os"), eq=Rename("x"))
        def echo(n): return repr(Forged(1))
    """
    verdict = confined.judge(needed(source))
    # Before 3.13 each method is run as it is written, while the field has the forged name.
    stopped_by = "'_os' is not defined" if sys.version_info >= (3, 13) else "a plain name"
    assert stopped_by in verdict.message


@pytest.mark.parametrize("name", ORDINARY)
def test_ordinary_code_means_what_it_means_in_cpython(confined, name):
    assert confined.result(ORDINARY[name]) == plain_result(ORDINARY[name])


def test_without_the_policy_the_text_is_evaluated(solution, toy_set):
    source = cleaned(ROUTES["singledispatch"]).replace("1 // 0", "print('evaluated') or int")
    file = solution(source + "def total(numbers): ...")
    report = judge.run(file, problem_set=toy_set, policy=False, allow_weak_sandbox=True)
    assert "evaluated" in report.failure.call.prints
