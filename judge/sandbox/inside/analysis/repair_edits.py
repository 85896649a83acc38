"""Lists edits of a solution, the likeliest first.

This child holds the accepted solutions, so it only parses: nothing of the submission runs in it.
"""

import ast
import gc
import itertools
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator

from judge.sandbox.inside.analysis.edits import (
    blocks,
    calls,
    conditions,
    insertions,
    operands,
    operators,
)
from judge.sandbox.inside.analysis.edits.borrowing import Borrowed
from judge.sandbox.inside.analysis.edits.edit import Edit, applied, overlap
from judge.sandbox.inside.analysis.edits.source import (
    LOOPS,
    Block,
    Source,
    is_noise,
    last_line,
    tokens,
)
from judge.sandbox.inside.child import Child

# A statement may belong somewhere else precisely because the failing input never reaches it.
MOST_FOR_A_MOVE = 0.7
MAX_PAIRED_SITES = 8
MAX_REPEATED_COST = 7
# Slips that are each other's mirror image, as at the two ends of a range.
MIRRORED = {
    **dict.fromkeys(("< => <=", "> => >=", "<= => <", ">= => >"), "strictness"),
    **dict.fromkeys(("< => >", "> => <", "<= => >=", ">= => <="), "direction"),
    **dict.fromkeys(("+ 1", "- 1", "no + 1", "no - 1"), "by one"),
    **dict.fromkeys(("+ => -", "- => +", "+= => -=", "-= => +="), "sign"),
    **dict.fromkeys(("min => max", "max => min"), "extreme"),
    **dict.fromkeys(("left => right", "right => left"), "side"),
    **dict.fromkeys(("True => False", "False => True"), "truth"),
    **dict.fromkeys(("0 => 1", "1 => 0"), "bit"),
}


def perform(
    child: Child,
    text: str,
    kinds: dict[str, str],
    line_costs: dict[int, float],
    models: tuple[str, ...],
    count: int,
    most: float,
) -> None:
    """At most `count`, that cost at most `most`.

    `line_costs` has the lines that the failing input runs, and is lowest for the suspicious.
    """
    # It would only walk the same edits again and again.
    gc.disable()
    source = Source(text, kinds)
    costs = _by_statement(source, line_costs)
    if any(
        _is_unwritten(each) and costs[each.statements[0].lineno] < math.inf
        for each in source.blocks
    ):
        child.tell([])
        return
    borrowed = Borrowed(source, models)
    edits = list(_single_edits(source, costs, borrowed, most))
    if not borrowed.sorts and "sort" not in text:
        # Where nobody sorts, a sort would do the work of a search that is still wrong.
        edits = [each for each in edits if not any("sort" in new for _, _, new in each.splices)]
    edits += _repeated(edits)
    # An edit may add no more than half of what is there, or it would be a new solution.
    allowance = len(tokens(text)) // 2
    chosen: dict[str, Edit] = {}
    for edit in sorted(edits, key=lambda each: each.cost):
        if len(chosen) >= count or edit.cost > most:
            break
        if not overlap(edit.splices) and _growth(text, edit, allowance) <= allowance:
            chosen.setdefault(applied(text, edit.splices), edit)
    chosen.pop(text, None)
    child.tell([(round(each.cost, 2), each.splices, each.lines) for each in chosen.values()])


def _is_unwritten(block: Block) -> bool:
    """A loop, a function or an only branch that holds a placeholder is the learner's to write."""
    owner = block.owner
    is_whole = isinstance(owner, (*LOOPS, ast.FunctionDef)) or (
        isinstance(owner, ast.If) and not owner.orelse
    )
    is_empty = all(isinstance(each, ast.Pass) or is_noise(each) for each in block.statements)
    return is_whole and is_empty and getattr(owner, "name", "") != "__init__"


def _growth(text: str, edit: Edit, enough: int) -> int:
    if (characters := sum(len(new) for _, _, new in edit.splices)) <= enough:
        return characters
    return sum(len(tokens(new)) - len(tokens(text[start:end])) for start, end, new in edit.splices)


def _by_statement(source: Source, line_costs: dict[int, float]) -> dict[int, float]:
    """A statement over several lines counts as one."""
    costs: dict[int, float] = defaultdict(lambda: math.inf)
    for statement in source.statements:
        body = getattr(statement, "body", None)
        end = max(statement.lineno, body[0].lineno - 1) if body else last_line(statement)
        lines = range(statement.lineno, end + 1)
        costs |= dict.fromkeys(lines, min(line_costs.get(each, math.inf) for each in lines))
    return costs


def _single_edits(
    source: Source, costs: dict[int, float], borrowed: Borrowed, most: float
) -> Iterator[Edit]:
    gaps = blocks.gaps_in(source)
    tests = conditions.Conditions(source, borrowed, most)
    in_place = itertools.chain(
        operators.edits(source),
        operands.edits(source, borrowed.constants),
        calls.edits(source),
        borrowed.replacements(),
        tests.edits(),
    )
    for edit in (each for each in in_place if each.cost <= most):
        yield edit._replace(cost=edit.cost + costs[edit.lines[0]], own_cost=edit.cost)
    for edit in blocks.edits(source, gaps):
        cost = edit.cost + min(costs[edit.lines[0]], MOST_FOR_A_MOVE)
        yield edit._replace(cost=cost, own_cost=edit.cost)
    yield from insertions.edits(source, gaps, costs, borrowed, tests, most)


def _repeated(edits: Iterable[Edit]) -> list[Edit]:
    """The same slip mended in two places, or in all."""
    alike: dict[tuple[str, str], dict[object, Edit]] = defaultdict(dict)
    for edit in edits:
        if edit.slip and edit.own_cost <= MAX_REPEATED_COST:
            slips = edit.slip, MIRRORED.get(edit.slip, edit.slip)
            for key in itertools.product(slips, ("", edit.place)):
                alike[key].setdefault(edit.splices, edit)
    repeated = []
    for (slip, _), by_site in alike.items():
        sites, extra = list(by_site.values()), 1.5 * (slip in MIRRORED.values())
        if sites[1:] and not extra:
            repeated.append(_together(sites, 0.6))
        if len(sites) <= 4:
            repeated += (_together(each, 2 + extra) for each in itertools.combinations(sites, 3))
        likeliest = sorted(sites, key=lambda each: each.own_cost)[: 5 * MAX_PAIRED_SITES]
        crowd = 0.8 * math.log(len(sites))
        for pair in itertools.combinations(likeliest, 2):
            if len(sites) <= MAX_PAIRED_SITES or pair[0].own_cost == pair[1].own_cost < 3:
                repeated.append(_together(pair, 0.5 + crowd + extra / 2))
    return repeated


def _together(edits: Iterable[Edit], extra: float) -> Edit:
    edits = list(edits)
    suspicion = min(each.cost - each.own_cost for each in edits)
    cost = max(each.own_cost for each in edits) + suspicion + extra
    splices = tuple(splice for each in edits for splice in each.splices)
    return Edit(cost, splices, tuple(sorted({line for each in edits for line in each.lines})))
