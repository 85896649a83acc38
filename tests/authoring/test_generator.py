"""Inputs that are drawn from types and constraints alone."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.generation.arguments import ArgumentGenerator
from judge.problem.constraints import Constraints
from judge.problem.signature import Parameter, Signature
from judge.problem.types import type_mismatch

TYPES = st.recursive(
    st.sampled_from(["int", "float", "bool", "str", "int | None", "str | None"]),
    lambda inner: st.one_of(
        *(inner.map(form.format) for form in ("list[{}]", "dict[str, {}]", "list[{}] | None")),
        st.builds("tuple[{}, {}]".format, inner, inner),
    ),
    max_leaves=4,
).filter(lambda text: len(text) < 100)
LETTERS = Constraints(alphabet="ab", min_length=1, max_length=5)


def signature_of(declared, limits):
    return Signature("f", "int", (Parameter("value", declared, limits),))


@given(TYPES, st.integers(0, 10**6))
def test_drawn_and_varied_inputs_have_the_declared_type(declared, seed):
    signature, drawing = signature_of(declared, Constraints()), ArgumentGenerator(Random(seed))
    args = drawing.args(signature)
    for each in args, drawing.near(args, signature):
        assert type_mismatch(each["value"], signature.arguments[0].value_type, "value") is None


@pytest.mark.parametrize(
    ("declared", "limits"),
    [
        ("int", Constraints(min=-50, max=-40)),
        ("int", Constraints(min=10**12)),
        ("float", Constraints(min=0.0001, max=0.0004)),
        ("str", LETTERS),
        ("list[str]", Constraints(min_length=2, same_length=True, distinct=True, items=LETTERS)),
        ("list[list[int]]", Constraints(same_length=True, items=Constraints(min_length=1))),
        ("list[int]", Constraints(min_length=20, distinct=True, items=Constraints(min=0, max=99))),
        ("dict[str, int]", Constraints(min_length=5, keys=LETTERS, items=Constraints(max=3))),
        ("tuple[int, str]", Constraints(fields=(Constraints(min=1, max=3), LETTERS))),
    ],
)
def test_drawn_inputs_are_varied_and_nearly_all_meet_the_constraints(declared, limits):
    signature = signature_of(declared, limits)
    drawn = [ArgumentGenerator(Random(seed)).args(signature) for seed in range(100)]
    assert sum(signature.validation_error(args) is None for args in drawn) >= 95
    assert len(set(map(repr, drawn))) > 10
    assert drawn[7] == ArgumentGenerator(Random(7)).args(signature)
