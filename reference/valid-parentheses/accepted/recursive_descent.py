def is_valid(s: str) -> bool:
    def end_of_balanced(at: int) -> int:
        while at < len(s) and s[at] in "([{":
            close = end_of_balanced(at + 1)
            if s[at] + s[close : close + 1] not in ("()", "[]", "{}"):
                return len(s) + 1
            at = close + 1
        return at

    return end_of_balanced(0) == len(s)
