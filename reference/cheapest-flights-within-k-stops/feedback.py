from .cases import many_routes as many_routes


def witness(n: int, flights: list[list[int]], src: int, dst: int, k: int) -> str | None:
    best = {src: (0, f"{src}")}
    for _ in range(k + 1):
        before = dict(best)
        for a, b, price in flights:
            if a in before and (b not in best or before[a][0] + price < best[b][0]):
                best[b] = before[a][0] + price, f"{before[a][1]} → {b}"
    return f"{best[dst][1]} costs {best[dst][0]}." if dst in best else None
