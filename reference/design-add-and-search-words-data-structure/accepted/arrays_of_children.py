class WordDictionary:
    def __init__(self) -> None:
        self.children: list[WordDictionary | None] = [None] * 26
        self.ends_word = False

    def addWord(self, word: str) -> None:
        node = self
        for letter in word:
            slot = ord(letter) - ord("a")
            child = node.children[slot] or WordDictionary()
            node.children[slot] = child
            node = child
        node.ends_word = True

    def search(self, word: str) -> bool:
        nodes = [self]
        for letter in word:
            slots = range(26) if letter == "." else [ord(letter) - ord("a")]
            nodes = [found for node in nodes for at in slots if (found := node.children[at])]
        return any(node.ends_word for node in nodes)
