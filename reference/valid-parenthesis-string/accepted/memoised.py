from functools import cache

CHANGES = {"(": (1,), ")": (-1,), "*": (1, 0, -1)}


def check_valid_string(s: str) -> bool:
    @cache
    def balances(at: int, depth: int) -> bool:
        if depth < 0 or at == len(s):
            return depth == 0
        return any(balances(at + 1, depth + change) for change in CHANGES[s[at]])

    return balances(0, 0)
