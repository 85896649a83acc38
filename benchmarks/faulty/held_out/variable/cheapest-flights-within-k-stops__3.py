from functools import cache
from math import inf

def find_cheapest_price(n: int, flights: list[list[int]], src: int, dst: int, k: int) -> int:
	leaving = {}
	for a, b, price in flights:
		leaving.setdefault(a, []).append((b, price))

	@cache
	def cheapest(city, left):
		if city == dst:
			return 0
		if left == 0:
			return inf
		best = inf
		for nxt, fare in leaving.get(city, []):
			best = min(best, price + cheapest(nxt, left - 1))
		return best

	result = cheapest(src, k + 1)
	return -1 if result == inf else result
