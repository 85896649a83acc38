def count_bits(n: int) -> list[int]:
    counts = [0]
    while len(counts) <= n:
        counts += [count + 1 for count in counts]
    return counts[: n + 1]
