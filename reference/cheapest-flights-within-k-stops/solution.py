def find_cheapest_price(n: int, flights: list[list[int]], src: int, dst: int, k: int) -> int:
    cheapest = {src: 0}
    for _ in range(k + 1):
        # Reading from a copy keeps a round from adding two flights to one journey.
        before = dict(cheapest)
        for origin, destination, price in flights:
            if origin in before:
                cost = before[origin] + price
                cheapest[destination] = min(cost, cheapest.get(destination, cost))
    return cheapest.get(dst, -1)
