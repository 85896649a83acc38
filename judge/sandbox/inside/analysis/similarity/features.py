"""Hashes of each value's neighbourhood in the graph. Code that no result depends on has none."""

from binascii import crc32

from judge.sandbox.inside.analysis.similarity.values import (
    LOGIC,
    MAX_NEIGHBOURS,
    PHI,
    UNORDERED,
    Value,
)
from judge.sandbox.inside.protocol import FEATURE, MAX_FEATURES

MAX_VALUES, MAX_LINE = 4000, 0xFFFF
DEPTH, MAX_EFFECTS = 3, 6
Edges = dict[Value, list[Value]]


def packed_features(results: list[Value]) -> bytes:
    operands, guards = _live(results)
    labels = [{each: crc32(each.op.encode()) for each in operands}]
    for _ in range(DEPTH):
        labels.append(_refined(operands, labels[0], labels[-1]))
    found: dict[tuple[int, int, int], None] = {}
    for value, inputs in operands.items():
        if not (inputs or guards[value]) or value.op == LOGIC:
            continue
        own = labels[1][value]
        hashes = [level[value] for level in labels[1:]]
        # With one neighbour at a time, so that a change to another spoils none of these.
        for at, each in enumerate(inputs):
            if operands[each] and len(inputs) > 1:
                place = 0 if value.op in UNORDERED else at
                hashes.append(crc32(b"%d %d" % (place, labels[2][each]), labels[0][value]))
        hashes += (crc32(b"if %d" % labels[2][each], own) for each in guards[value])
        # One list is like any other, but for what is done to it.
        effects = inputs[0].effects if inputs and value.op not in UNORDERED else []
        for effect in effects if len(effects) <= MAX_EFFECTS else ():
            if effect is not value and effect in operands:
                hashes.append(crc32(b"and %d" % labels[2][effect], labels[2][value]))
        line, function = min(value.line, MAX_LINE), min(value.function, MAX_LINE)
        for feature in hashes:
            found[feature, line, function] = None
    return b"".join(FEATURE.pack(*each) for each in list(found)[:MAX_FEATURES])


def _refined(operands: Edges, ops: dict[Value, int], last: dict[Value, int]) -> dict[Value, int]:
    """One round of Weisfeiler–Lehman: a value's label takes in those of its operands."""
    labels = dict(ops)
    for value, inputs in operands.items():
        if inputs:
            parts = [last[each] for each in inputs]
            if value.op in UNORDERED:
                parts.sort()
            labels[value] = crc32(b"%a" % parts, ops[value])
    return labels


def _live(results: list[Value]) -> tuple[Edges, Edges]:
    """The operands and the guards of each value that a result depends on."""
    operands: Edges = {}
    guards: Edges = {}
    waiting = list(results)
    for value in waiting:
        if value in operands:
            continue
        inputs, under = value.args, value.guards
        if value.op == PHI:
            inputs, under = _definitions(value)
        operands[value] = [_sole(each) for each in inputs[:MAX_NEIGHBOURS]]
        guards[value] = list(under[-MAX_NEIGHBOURS:])
        if len(operands) > MAX_VALUES:
            operands[value], guards[value] = [], []
        else:
            waiting += (*operands[value], *guards[value], *value.effects)
    return operands, guards


def _sole(value: Value) -> Value:
    """A variable that turned out to have one definition is that definition."""
    while value.op == PHI and len(value.args) == 1:
        value = value.args[0]
    return value


def _definitions(variable: Value) -> tuple[list[Value], tuple[Value, ...]]:
    """Whichever branches and loops bring them together."""
    reached, under = [variable], dict[Value, None]()
    for each in reached:
        if each.op == PHI and len(reached) < 4 * MAX_NEIGHBOURS:
            under.update(dict.fromkeys(each.guards[-MAX_NEIGHBOURS:]))
            reached += (part for part in each.args[:MAX_NEIGHBOURS] if part not in reached)
    return [each for each in reached if each.op != PHI], tuple(under)
