from itertools import combinations


def character_replacement(s: str, k: int) -> int:
    parts = (s[i:j] for i, j in combinations(range(len(s) + 1), 2))
    return max(len(part) for part in parts if max(map(part.count, set(part))) + k >= len(part))
