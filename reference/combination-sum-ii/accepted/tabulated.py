def combination_sum2(candidates: list[int], target: int) -> list[list[int]]:
    ways: list[set[tuple[int, ...]]] = [set() for _ in range(target + 1)]
    ways[0].add(())
    for value in sorted(candidates):
        for total in range(target, value - 1, -1):
            ways[total] |= {(*way, value) for way in ways[total - value]}
    return [list(way) for way in ways[target]]
