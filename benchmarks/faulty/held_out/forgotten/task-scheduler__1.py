from collections import Counter


def least_interval(tasks, n):
    freq = Counter(tasks)
    most = max(freq.values())
    tied = sum(1 for f in freq.values() if f == most)
    slots = (most - 1) * (n + 1) + tied
    return slots
