import sys

sys.setrecursionlimit(10000)

WHITE, GRAY, BLACK = 0, 1, 2


def has_cycle(u, adj, color, finished):
    color[u] = GRAY
    for v in adj[u]:
        if color[v] == GRAY:  # back edge
            return True
        if color[v] == WHITE and has_cycle(v, adj, color, finished):
            return True
    color[u] = BLACK
    finished.append(u)
    return False


def find_order(num_courses, prerequisites):
    adj = [[] for _ in range(num_courses)]
    for a, b in prerequisites:
        adj[b].append(a)

    color = [WHITE] * num_courses
    finished = []
    for u in range(num_courses):
        if color[u] == WHITE:
            if has_cycle(u, adj, color, finished):
                return []
    # decreasing finish time
    return finished[::-1]


if __name__ == "__main__":
    print(find_order(4, [[1, 2], [2, 3], [3, 1]]))
