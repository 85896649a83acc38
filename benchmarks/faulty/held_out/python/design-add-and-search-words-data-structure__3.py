class Node:
    def __init__(self, links={}):
        self.links = links
        self.last = False


class WordDictionary:
    def __init__(self):
        self.root = Node()

    def addWord(self, word):
        p = self.root
        for c in word:
            if c not in p.links:
                p.links[c] = Node()
            p = p.links[c]
        p.last = True

    def search(self, word):
        return self.match(self.root, word)

    def match(self, p, rest):
        if not rest:
            return p.last
        if rest[0] == '.':
            return any(self.match(q, rest[1:]) for q in p.links.values())
        return rest[0] in p.links and self.match(p.links[rest[0]], rest[1:])
