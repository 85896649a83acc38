from functools import cache


def check_valid_string(s: str) -> bool:
    @cache
    def balances(start: int, stop: int) -> bool:
        if start == stop or (s[start] == "*" and balances(start + 1, stop)):
            return True
        return s[start] != ")" and any(
            s[partner] != "(" and balances(start + 1, partner) and balances(partner + 1, stop)
            for partner in range(start + 1, stop)
        )

    return balances(0, len(s))
