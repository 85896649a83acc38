from heapq import heappush, heappop

def min_interval(intervals, queries):
    pending = sorted(intervals, reverse=True)
    order = sorted(range(len(queries)), key=queries.__getitem__)
    answers = [-1] * len(queries)
    active = []
    for qi in order:
        point = queries[qi]
        while pending and pending[-1][0] <= point:
            a, b = pending.pop()
            heappush(active, (b - a + 1, b))
            while active and active[0][1] < point:
                heappop(active)
        if active:
            answers[qi] = active[0][0]
    return answers
