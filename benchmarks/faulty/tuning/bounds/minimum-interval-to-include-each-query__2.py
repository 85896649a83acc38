from bisect import bisect_left, bisect_right


def min_interval(intervals, queries):
    points = sorted(set(queries))
    size = [-1] * len(points)
    nxt = list(range(len(points)))

    def find(k):
        while nxt[k] != k:
            nxt[k] = nxt[nxt[k]]
            k = nxt[k]
        return k

    # smallest intervals claim their points first
    for left, right in sorted(intervals, key=lambda iv: iv[1] - iv[0]):
        k = find(bisect_left(points, left))
        stop = bisect_right(points, right)
        while k < stop:
            size[k] = right - left + 1
            nxt[k] = k + 1
            k = find(k + 1)

    lookup = dict(zip(points, size))
    return [lookup[q] for q in queries]
