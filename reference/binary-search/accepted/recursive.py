def search(nums: list[int], target: int) -> int:
    def within(start: int, stop: int) -> int:
        if stop - start == 1:
            return start if nums[start] == target else -1
        middle = (start + stop) // 2
        return within(start, middle) if target < nums[middle] else within(middle, stop)

    return within(0, len(nums))
