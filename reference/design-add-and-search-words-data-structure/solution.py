class TrieNode:
    def __init__(self) -> None:
        self.children: dict[str, TrieNode] = {}
        self.ends_word = False


class WordDictionary:
    def __init__(self) -> None:
        self.root = TrieNode()

    def addWord(self, word: str) -> None:
        node = self.root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = TrieNode()
            node = node.children[letter]
        node.ends_word = True

    def search(self, word: str) -> bool:
        def fits(node: TrieNode, at: int) -> bool:
            if at == len(word):
                return node.ends_word
            if word[at] == ".":
                return any(fits(child, at + 1) for child in node.children.values())
            return word[at] in node.children and fits(node.children[word[at]], at + 1)

        return fits(self.root, 0)
