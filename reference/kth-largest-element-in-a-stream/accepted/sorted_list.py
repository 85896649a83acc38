from bisect import insort


class KthLargest:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.k, self.numbers = k, sorted(nums)

    def add(self, val: int) -> int:
        insort(self.numbers, val)
        return self.numbers[-self.k]
