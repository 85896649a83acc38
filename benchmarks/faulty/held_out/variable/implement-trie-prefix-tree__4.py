class Trie:
    """Every Trie is also a node of the tree."""

    def __init__(self) -> None:
        self.kids = {}
        self.terminal = False

    def insert(self, word: str) -> None:
        at = self
        for c in word:
            if c not in at.kids:
                at.kids[c] = Trie()
            at = at.kids[c]
        self.terminal = True

    def search(self, word: str) -> bool:
        at = self
        for c in word:
            if c in at.kids:
                at = at.kids[c]
            else:
                return False
        return at.terminal

    def startsWith(self, prefix: str) -> bool:
        at = self
        for c in prefix:
            if c in at.kids:
                at = at.kids[c]
            else:
                return False
        return True


t = Trie()
t.insert("planet")
print(t.search("plan"), t.startsWith("plan"))
