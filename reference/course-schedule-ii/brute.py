from itertools import permutations


def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    for order in permutations(range(num_courses)):
        if all(order.index(b) < order.index(a) for a, b in prerequisites):
            return list(order)
    return []
