from itertools import combinations, permutations


def solve_n_queens(n: int) -> list[list[str]]:
    return [
        ["".join("Q" if square == place else "." for square in range(n)) for place in places]
        for places in permutations(range(n))
        if all(abs(places[a] - places[b]) != b - a for a, b in combinations(range(n), 2))
    ]
