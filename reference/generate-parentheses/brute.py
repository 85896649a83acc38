from itertools import combinations


def generate_parenthesis(n: int) -> list[str]:
    return [
        "".join("(" if at in openings else ")" for at in range(2 * n))
        for openings in combinations(range(2 * n), n)
        if all(at <= 2 * rank for rank, at in enumerate(openings))
    ]
