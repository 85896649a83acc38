class KthLargest:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.k, self.numbers = k, nums

    def add(self, val: int) -> int:
        self.numbers.append(val)
        return sorted(self.numbers, reverse=True)[self.k - 1]
