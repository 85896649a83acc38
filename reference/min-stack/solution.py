class MinStack:
    def __init__(self) -> None:
        # Each value, with the minimum of it and all below it.
        self.entries: list[tuple[int, int]] = []

    def push(self, val: int) -> None:
        smallest = min(val, self.getMin()) if self.entries else val
        self.entries.append((val, smallest))

    def pop(self) -> None:
        self.entries.pop()

    def top(self) -> int:
        return self.entries[-1][0]

    def getMin(self) -> int:
        return self.entries[-1][1]
