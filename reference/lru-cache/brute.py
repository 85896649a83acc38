class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.pairs: list[tuple[int, int]] = []

    def get(self, key: int) -> int:
        for stored, value in self.pairs:
            if stored == key:
                self.put(key, value)
                return value
        return -1

    def put(self, key: int, value: int) -> None:
        others = [pair for pair in self.pairs if pair[0] != key]
        self.pairs = [(key, value), *others][: self.capacity]
