def two_sum(numbers: list[int], target: int) -> list[int]:
    for first, value in enumerate(numbers):
        low, high = first + 1, len(numbers) - 1
        while low <= high:
            middle = (low + high) // 2
            if value + numbers[middle] == target:
                return [first + 1, middle + 1]
            if value + numbers[middle] < target:
                low = middle + 1
            else:
                high = middle - 1
    return []
