def combination_sum(candidates: list[int], target: int) -> list[list[int]]:
    def ways(position: int, chosen: list[int]) -> list[list[int]]:
        if sum(chosen) == target:
            return [chosen]
        if sum(chosen) > target or position == len(candidates):
            return []
        return ways(position, [*chosen, candidates[position]]) + ways(position + 1, chosen)

    return ways(0, [])
