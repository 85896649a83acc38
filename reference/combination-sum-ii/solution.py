def combination_sum2(candidates: list[int], target: int) -> list[list[int]]:
    ordered = sorted(candidates)
    ways: list[list[int]] = []
    chosen: list[int] = []

    def extend(start: int, remaining: int) -> None:
        if remaining == 0:
            ways.append(chosen.copy())
        for position in range(start, len(ordered)):
            value = ordered[position]
            if value > remaining:
                break
            if position > start and value == ordered[position - 1]:
                continue
            chosen.append(value)
            extend(position + 1, remaining - value)
            chosen.pop()

    extend(0, target)
    return ways
