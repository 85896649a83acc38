from heapq import heappop, heappush


def min_interval(intervals: list[list[int]], queries: list[int]) -> list[int]:
    upcoming = sorted(intervals, reverse=True)
    started: list[tuple[int, int]] = []
    least_size = {}
    for query in sorted(queries):
        while upcoming and upcoming[-1][0] <= query:
            left, right = upcoming.pop()
            heappush(started, (right - left + 1, right))
        while started and started[0][1] < query:
            heappop(started)
        least_size[query] = started[0][0] if started else -1
    return [least_size[query] for query in queries]
