class Trie:
    def __init__(self):
        # nodes are numbers, 0 is the root
        self.edges = [{}]
        self.ends = set()

    def insert(self, word):
        v = 0
        for i in range(len(word)):
            if word[i] not in self.edges[v]:
                self.edges[v][word[i]] = len(self.edges)
                self.edges.append({})
            v = self.edges[v][word[i]]
        self.ends.add(v)

    def search(self, word):
        v = 0
        i = 0
        while i < len(word) - 1:
            if word[i] not in self.edges[v]:
                return False
            v = self.edges[v][word[i]]
            i += 1
        return v in self.ends

    def startsWith(self, prefix):
        v = 0
        i = 0
        while i < len(prefix) - 1:
            if prefix[i] not in self.edges[v]:
                return False
            v = self.edges[v][prefix[i]]
            i += 1
        return True
