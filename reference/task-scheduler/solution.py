from collections import Counter


def least_interval(tasks: list[str], n: int) -> int:
    counts = list(Counter(tasks).values())
    most = max(counts)
    # The commonest kinds start a block every n + 1 slots, and the last block holds only them.
    spaced_out = (most - 1) * (n + 1) + counts.count(most)
    return max(len(tasks), spaced_out)
