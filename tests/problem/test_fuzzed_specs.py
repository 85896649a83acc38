"""Whatever a spec holds, it is either read or refused with an InputError."""

import re

import msgspec
from hypothesis import given
from hypothesis import strategies as st

import judge
from judge.problem.catalogue import catalogue_of
from judge.problem.spec import Spec
from judge.problem.statement import statement_of
from tests.problem.specs import read
from tests.support.sets import SPEC

TOKENS = re.findall(r"[\w.-]+|.|\n", SPEC)
WORDS = [at for at, token in enumerate(TOKENS) if token[0].isalnum()]
PIECES = st.sampled_from(
    [
        *("", "~", "[]", "{}", "[[]]", "{a: 1}", "&a", "*a", "!!int", "? ", "<<", "---", "|", "\t"),
        *("-1", "1e999", ".nan", "9" * 5000, "true", '"\\ud800"', '"\\0"', "\x85", "\u2028", "'"),
        *("tuple[()]", "fields", "keys", "same_length", "alphabet", "args", "expected", "type"),
        *sorted(set(TOKENS)),
    ]
)


def assert_read_or_refused(data):
    try:
        spec = read(data)
    except judge.InputError as error:
        assert re.match(r"total\.yaml, line [1-9]\d*: \S", str(error))
    else:
        assert msgspec.json.decode(msgspec.json.encode(spec), type=Spec) == spec
        assert statement_of(spec, catalogue_of([], [], None)).id == "total"


@given(st.dictionaries(st.sampled_from(WORDS), PIECES, min_size=1, max_size=2))
def test_a_spec_with_words_replaced(changes):
    assert_read_or_refused("".join(changes.get(at, token) for at, token in enumerate(TOKENS)))


@given(st.integers(0, len(SPEC)), st.integers(0, 40), st.binary(max_size=6))
def test_a_spec_with_bytes_replaced(start, length, inserted):
    assert_read_or_refused(SPEC[:start].encode() + inserted + SPEC[start + length :].encode())


@given(st.lists(PIECES, max_size=20))
def test_a_jumble_of_yaml(pieces):
    assert_read_or_refused(" ".join(pieces))
