class LRUCache:
    def __init__(self, capacity):
        self.capacity, self.pairs = capacity, []

    def get(self, key):
        value = dict(self.pairs).get(key, -1)
        if value != -1:
            self.put(key, value)
        return value

    def put(self, key, value):
        others = [pair for pair in self.pairs if pair[0] != key]
        self.pairs = [(key, value), *others][: self.capacity]
