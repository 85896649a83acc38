from bisect import bisect_left


def min_interval(intervals: list[list[int]], queries: list[int]) -> list[int]:
    points = sorted(set(queries))
    skip_to = list(range(len(points) + 1))

    def first_unanswered(at: int) -> int:
        while skip_to[at] != at:
            skip_to[at] = skip_to[skip_to[at]]
            at = skip_to[at]
        return at

    answers = {}
    for left, right in sorted(intervals, key=lambda interval: interval[1] - interval[0]):
        at = bisect_left(points, left)
        while (at := first_unanswered(at)) < len(points) and points[at] <= right:
            answers[points[at]] = right - left + 1
            skip_to[at] = at + 1
    return [answers.get(query, -1) for query in queries]
