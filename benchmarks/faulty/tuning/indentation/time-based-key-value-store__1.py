class TimeMap:
    def __init__(self) -> None:
        self.store = {}

    def set(self, key: str, value: str, timestamp: int) -> None:
        if key not in self.store:
            self.store[key] = []
            self.store[key].append((timestamp, value))

    def get(self, key: str, timestamp: int) -> str:
        history = self.store.get(key, [])
        found = ""
        l, r = 0, len(history) - 1
        while l <= r:
            m = (l + r) // 2
            if history[m][0] <= timestamp:
                found = history[m][1]
                l = m + 1
            else:
                r = m - 1
        return found
