def subsets_with_dup(nums: list[int]) -> list[list[int]]:
    ordered = sorted(nums)
    found: list[list[int]] = []
    chosen: list[int] = []

    def extend(start: int) -> None:
        found.append(chosen.copy())
        for position in range(start, len(ordered)):
            if position > start and ordered[position] == ordered[position - 1]:
                continue
            chosen.append(ordered[position])
            extend(position + 1)
            chosen.pop()

    extend(0)
    return found
