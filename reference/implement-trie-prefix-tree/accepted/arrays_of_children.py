class Trie:
    def __init__(self) -> None:
        self.children: list[Trie | None] = [None] * 26
        self.ends_word = False

    def insert(self, word: str) -> None:
        node = self
        for letter in word:
            slot = ord(letter) - ord("a")
            child = node.children[slot] or Trie()
            node.children[slot] = child
            node = child
        node.ends_word = True

    def search(self, word: str) -> bool:
        node = self.follow(word, 0)
        return node is not None and node.ends_word

    def startsWith(self, prefix: str) -> bool:
        return self.follow(prefix, 0) is not None

    def follow(self, letters: str, at: int) -> "Trie | None":
        if at == len(letters):
            return self
        child = self.children[ord(letters[at]) - ord("a")]
        return child.follow(letters, at + 1) if child else None
