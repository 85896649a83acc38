def count_bits(n: int) -> list[int]:
    table = [0]
    # each new block is the old table with one more bit set
    while len(table) < n:
        table += [ones + 1 for ones in table]
    return table[:n + 1]
