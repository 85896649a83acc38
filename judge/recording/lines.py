"""Which line of a repaired text stands for which of the original."""

from difflib import SequenceMatcher


def original_lines(before: str, after: str) -> dict[int, int]:
    """By line of the repaired text. A line that is rewritten or indented stays the same line."""
    old, new = ([line.strip() for line in text.split("\n")] for text in (before, after))
    found: dict[int, int] = {}
    for _, a, a_end, b, b_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if a_end - a < b_end - b:
            b += _best_start(old[a:a_end], new[b:b_end])
        elif a_end - a > b_end - b:
            a += _best_start(new[b:b_end], old[a:a_end])
        found.update(zip(range(b + 1, b_end + 1), range(a + 1, a_end + 1), strict=False))
    return found


def _best_start(few: list[str], many: list[str]) -> int:
    """Where the few lines are most like a stretch of the many."""

    def likeness(start: int) -> float:
        pairs = zip(few, many[start:], strict=False)
        return sum(SequenceMatcher(None, *pair).quick_ratio() for pair in pairs)

    return max(range(len(many) - len(few) + 1), key=likeness)
