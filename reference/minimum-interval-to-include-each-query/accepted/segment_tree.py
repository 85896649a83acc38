from bisect import bisect_left, bisect_right

NONE = 10**8


def min_interval(intervals: list[list[int]], queries: list[int]) -> list[int]:
    points = sorted(set(queries))
    leaves = len(points)
    least = [NONE] * (2 * leaves)
    for left, right in intervals:
        size = right - left + 1
        low, high = leaves + bisect_left(points, left), leaves + bisect_right(points, right)
        while low < high:
            if low % 2 and size < least[low]:
                least[low] = size
            if high % 2 and size < least[high - 1]:
                least[high - 1] = size
            low, high = (low + 1) // 2, high // 2
    for node in range(2, 2 * leaves):
        least[node] = min(least[node], least[node // 2])
    answers = dict(zip(points, least[leaves:], strict=True))
    return [-1 if answers[query] == NONE else answers[query] for query in queries]
