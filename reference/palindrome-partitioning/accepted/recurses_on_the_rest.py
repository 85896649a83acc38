def partition(s: str) -> list[list[str]]:
    if not s:
        return [[]]
    prefixes = [s[: last + 1] for last in range(len(s))]
    return [
        [prefix, *way]
        for prefix in prefixes
        if prefix == prefix[::-1]
        for way in partition(s[len(prefix) :])
    ]
