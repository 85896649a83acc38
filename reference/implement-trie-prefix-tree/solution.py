class TrieNode:
    def __init__(self) -> None:
        self.children: dict[str, TrieNode] = {}
        self.ends_word = False


class Trie:
    def __init__(self) -> None:
        self.root = TrieNode()

    def insert(self, word: str) -> None:
        node = self.root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = TrieNode()
            node = node.children[letter]
        node.ends_word = True

    def search(self, word: str) -> bool:
        node = self._follow(word)
        return node is not None and node.ends_word

    def startsWith(self, prefix: str) -> bool:
        return self._follow(prefix) is not None

    def _follow(self, letters: str) -> TrieNode | None:
        node = self.root
        for letter in letters:
            child = node.children.get(letter)
            if child is None:
                return None
            node = child
        return node
