from functools import cache


def least_interval(tasks: list[str], n: int) -> int:
    @cache
    def fewest(kinds: tuple[tuple[int, int], ...]) -> int:
        """Tries each kind next. A kind is its tasks left, and the slots that it must still wait."""
        totals = []
        for at, (left, wait) in enumerate(kinds):
            after = [(count, max(0, rest - wait - 1)) for count, rest in kinds]
            after[at : at + 1] = [(left - 1, n)] if left > 1 else []
            totals.append(wait + 1 + fewest(tuple(sorted(after))))
        return min(totals, default=0)

    return fewest(tuple((tasks.count(kind), 0) for kind in set(tasks)))
