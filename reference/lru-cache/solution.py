class Entry:
    def __init__(self, key: int, value: int) -> None:
        self.key, self.value = key, value
        self.older = self.newer = self

    def unlink(self) -> None:
        self.older.newer, self.newer.older = self.newer, self.older

    def link_before(self, other: "Entry") -> None:
        self.older, self.newer = other.older, other
        self.older.newer = other.older = self


class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.entries: dict[int, Entry] = {}
        # The entries form a ring, with this marker between the newest and the oldest.
        self.end = Entry(0, 0)

    def get(self, key: int) -> int:
        if key not in self.entries:
            return -1
        entry = self.entries[key]
        entry.unlink()
        entry.link_before(self.end)
        return entry.value

    def put(self, key: int, value: int) -> None:
        if key in self.entries:
            self.entries[key].unlink()
        self.entries[key] = Entry(key, value)
        self.entries[key].link_before(self.end)
        if len(self.entries) > self.capacity:
            self.entries.pop(self.end.newer.key).unlink()
