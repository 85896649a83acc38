class TrieNode:
    def __init__(self) -> None:
        self.children: dict[str, TrieNode] = {}
        self.word: str | None = None


def find_words(board: list[list[str]], words: list[str]) -> list[str]:
    root = TrieNode()
    for word in words:
        node = root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = TrieNode()
            node = node.children[letter]
        node.word = word

    free = {(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}
    found = []

    def explore(row: int, column: int, parent: TrieNode) -> None:
        if free.get((row, column)) not in parent.children:
            return
        letter = free.pop((row, column))
        node = parent.children[letter]
        if node.word:
            found.append(node.word)
            node.word = None
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            explore(r, c, node)
        free[row, column] = letter
        # A branch with no word left to find need never be traced again.
        if not node.children:
            del parent.children[letter]

    for row, column in list(free):
        explore(row, column, root)
    return found
