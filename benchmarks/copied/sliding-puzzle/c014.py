from queue import Queue

def sliding_puzzle(board: list[list[int]]) -> int:
    first = ""
    for i in range(6):
        first = first + str(board[i // 3][i % 3])
    if first == "123450":
        return 0

    canGo = {}
    canGo[0] = [1, 3]
    canGo[1] = [0, 2, 4]
    canGo[2] = [1, 5]
    canGo[3] = [0, 4]
    canGo[4] = [1, 3, 5]
    canGo[5] = [2, 4]

    q = Queue()
    q.put(first)
    distance = {first: 0}
    while not q.empty():
        now = q.get()
        blank = now.index("0")
        for place in canGo[blank]:
            lo = min(blank, place)
            hi = max(blank, place)
            after = now[:lo] + now[hi] + now[lo+1:hi] + now[lo] + now[hi+1:]
            if after == "123450":
                return distance[now] + 1
            if after not in distance.keys():
                distance[after] = distance[now] + 1
                q.put(after)
    return -1
