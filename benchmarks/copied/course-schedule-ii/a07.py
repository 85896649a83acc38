import sys
sys.setrecursionlimit(10000)

WHITE = 0
GRAY = 1
BLACK = 2


def visit(u, adj, color, out):
    # returns False when it finds a back edge
    color[u] = GRAY
    for v in adj[u]:
        if color[v] == GRAY:
            return False
        if color[v] == WHITE:
            if not visit(v, adj, color, out):
                return False
    color[u] = BLACK
    out.append(u)
    return True


def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    adj = []
    for i in range(num_courses):
        adj.append([])
    for p in prerequisites:
        adj[p[1]].append(p[0])

    color = [WHITE] * num_courses
    out = []
    for u in range(num_courses):
        if color[u] == WHITE:
            if not visit(u, adj, color, out):
                return []
    return out[::-1]
