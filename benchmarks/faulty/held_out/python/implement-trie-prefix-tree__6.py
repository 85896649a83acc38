from collections import defaultdict


class Vertex:
    def __init__(self):
        self.to = defaultdict(Vertex)
        self.complete = False


class Trie:
    def __init__(self):
        self.top = Vertex()

    def insert(self, word):
        v = self.top
        for x in word:
            v = v.to[x]
        v.complete == True

    def search(self, word, whole=True):
        v = self.top
        for x in word:
            if x not in v.to:
                return False
            v = v.to[x]
        return v.complete or not whole

    def startsWith(self, prefix):
        return self.search(prefix, whole=False)
