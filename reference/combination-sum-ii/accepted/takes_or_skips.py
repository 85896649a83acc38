def combination_sum2(candidates: list[int], target: int) -> list[list[int]]:
    candidates.sort()

    def ways(position: int, chosen: list[int], total: int) -> list[list[int]]:
        if total == target:
            return [chosen]
        if total > target or position == len(candidates):
            return []
        value = candidates[position]
        taking = ways(position + 1, [*chosen, value], total + value)
        while position < len(candidates) and candidates[position] == value:
            position += 1
        return taking + ways(position, chosen, total)

    return ways(0, [], 0)
