from collections import Counter


def find_words(board, words):
    # how many words still to be found begin with each prefix
    alive = Counter(w[:k] for w in words for k in range(1, len(w)))
    todo = set(words)
    H, W = len(board), len(board[0])
    out = []

    def go(y, x, s):
        if s in todo:
            todo.remove(s)
            out.append(s)
            for k in range(1, len(s) + 1):
                alive[s[:k]] -= 1
        keep = board[y][x]
        board[y][x] = ''
        for a, b in (y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x):
            if 0 <= a < H and 0 <= b < W and board[a][b]:
                t = s + board[a][b]
                if alive.get(t):
                    go(a, b, t)
        board[y][x] = keep

    for y in range(H):
        for x in range(W):
            go(y, x, board[y][x])
    return out


print(find_words([["e", "w", "e"]], ["we", "ewe", "wee"]))
