def children(state):
    kids = []
    z = state.index(0)
    for step in (-1, 1, -3, 3):
        n = z + step
        same_row = n // 3 == z // 3
        if 0 <= n <= 5 and (abs(step) == 3 or same_row):
            k = list(state)
            k[z], k[n] = k[n], k[z]
            kids.append(tuple(k))
    return kids


def sliding_puzzle(board):
    # uniform cost search without a heap, it's small anyway
    unvisited = {tuple(board[0] + board[1]): 0}
    finished = {}
    while len(unvisited):
        closest = min(unvisited, key=lambda s: unvisited[s])
        finished[closest] = unvisited.pop(closest)
        if list(closest) == [1, 2, 3, 4, 5, 0]:
            return finished[closest]
        for kid in children(closest):
            if kid not in finished and kid not in unvisited:
                unvisited[kid] = finished[closest] + 1
    return -1


if __name__ == "__main__":
    tests = [([[1, 0, 2], [4, 5, 3]], 2), ([[0, 1, 3], [4, 2, 5]], 3), ([[2, 1, 3], [4, 5, 0]], -1)]
    for b, want in tests:
        got = sliding_puzzle(b)
        print("OK" if got == want else "WRONG", b, got)
