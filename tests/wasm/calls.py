"""One function, called once in a fresh instance."""

import json
import textwrap

from judge.sandbox.program import Entry, Limits, compile_source
from judge.sandbox.slots import Slots


def outcome_of(engine, body, seconds=3, mib=128):
    source = f"def f():\n{textwrap.indent(textwrap.dedent(body), '    ')}"
    with Slots(engine.sandbox) as slots, slots.borrow() as slot:
        program = compile_source(slot, source, Entry(("f",)), policy=False)
        return program.call(slot, [b"[]"], Limits(seconds, mib))


def value_of(engine, body):
    outcome = outcome_of(engine, body)
    assert hasattr(outcome.replies[0], "value"), outcome
    return json.loads(bytes(outcome.replies[0].value))
