class Node:
    __slots__ = ("kids", "word")

    def __init__(self):
        self.kids = {}
        self.word = None


def build(words):
    root = Node()
    for word in words:
        cur = root
        for ch in word:
            if ch not in cur.kids:
                cur.kids[ch] = Node()
            cur = cur.kids[ch]
        cur.word = word
    return root


def find_words(board, words):
    root = build(words)
    m = len(board)
    n = len(board[0])
    used = set()
    result = []

    def walk(i, j, node):
        if i < 0 or j < 0 or i >= m or j >= m:
            return
        child = node.kids.get(board[i][j])
        if child is None or (i, j) in used:
            return
        if child.word:
            result.append(child.word)
            child.word = None
        used.add((i, j))
        walk(i - 1, j, child)
        walk(i + 1, j, child)
        walk(i, j - 1, child)
        walk(i, j + 1, child)
        used.remove((i, j))
        if not child.kids:
            del node.kids[board[i][j]]

    for i in range(m):
        for j in range(n):
            walk(i, j, root)
    return result
