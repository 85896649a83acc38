import sys
sys.setrecursionlimit(10**5)


def is_valid(order, prerequisites):
    """Every course has to come after its prerequisite."""
    position = {c: i for i, c in enumerate(order)}
    return all(position[b] < position[a] for a, b in prerequisites)


def find_order(num_courses, prerequisites):
    before = [[] for _ in range(num_courses)]
    for a, b in prerequisites:
        before[a].append(b)

    explored = [False] * num_courses
    post = []

    def explore(v):
        explored[v] = True
        for w in before[v]:
            if not explored[w]:
                explore(w)
        post.append(v)

    for v in range(num_courses):
        if not explored[v]:
            explore(v)

    # postorder works exactly when the graph is a DAG, so just test it
    if is_valid(post, prerequisites):
        return post
    return []
