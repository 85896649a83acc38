def two_sum(numbers: list[int], target: int) -> list[int]:
    low, high = 0, len(numbers) - 1
    while (total := numbers[low] + numbers[high]) != target:
        if total < target:
            low += 1
        else:
            high -= 1
    return [low + 1, high + 1]
