from collections import defaultdict


class TrieNode:
    def __init__(self) -> None:
        self.children: defaultdict[str, TrieNode] = defaultdict(TrieNode)
        self.word = ""


def find_words(board: list[list[str]], words: list[str]) -> list[str]:
    root = TrieNode()
    for word in words:
        node = root
        for letter in word:
            node = node.children[letter]
        node.word = word

    found: set[str] = set()
    used: set[tuple[int, int]] = set()

    def explore(row: int, column: int, node: TrieNode) -> None:
        if not (0 <= row < len(board) and 0 <= column < len(board[0])):
            return
        if (row, column) in used or board[row][column] not in node.children:
            return
        node = node.children[board[row][column]]
        if node.word:
            found.add(node.word)
        used.add((row, column))
        for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
            explore(row + down, column + right, node)
        used.discard((row, column))

    for row in range(len(board)):
        for column in range(len(board[0])):
            explore(row, column, root)
    return list(found)
