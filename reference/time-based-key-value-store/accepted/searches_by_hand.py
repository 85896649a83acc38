class TimeMap:
    def __init__(self) -> None:
        self.histories: dict[str, list[tuple[int, str]]] = {}

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.histories.setdefault(key, []).append((timestamp, value))

    def get(self, key: str, timestamp: int) -> str:
        history = self.histories.get(key, [])
        found, low, high = "", 0, len(history) - 1
        while low <= high:
            middle = (low + high) // 2
            if history[middle][0] <= timestamp:
                found, low = history[middle][1], middle + 1
            else:
                high = middle - 1
        return found
