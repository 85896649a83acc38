def combination_sum(candidates: list[int], target: int) -> list[list[int]]:
    ways: list[list[int]] = []
    chosen: list[int] = []

    def extend(start: int, remaining: int) -> None:
        if remaining == 0:
            ways.append(chosen.copy())
        for position in range(start, len(candidates)):
            value = candidates[position]
            if value <= remaining:
                chosen.append(value)
                extend(position, remaining - value)
                chosen.pop()

    extend(0, target)
    return ways
