from itertools import permutations

def make_graph(boards, number):
    graph = [[] for _ in boards]
    for b in boards:
        gap = b.index(0)
        for t in (gap+1, gap+3):
            if t > 5 or (gap == 2 and t == 3):
                continue  # off the edge
            moved = list(b)
            moved[gap], moved[t] = moved[t], moved[gap]
            x, y = number[b], number[tuple(moved)]
            graph[x].append(y)
            graph[y].append(x)
    return graph

def sliding_puzzle(board: list[list[int]]) -> int:
    boards = list(permutations(range(6)))
    number = {}
    for n in range(len(boards)):
        number[boards[n]] = n
    graph = make_graph(boards, number)

    # shortest distances from our board
    s = number[tuple(board[0]+board[1])]
    dist = [-1]*len(boards)
    dist[s] = 0
    todo = [s]
    while todo:
        x = todo.pop(0)
        for y in graph[x]:
            if dist[y] < 0:
                dist[y] = dist[x]+1
                todo.append(y)

    return dist[number[(1,2,3,4,5,0)]]
