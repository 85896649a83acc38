def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    """Every DAG has a sink. Fill in the permutation from the right."""
    n = num_courses
    P = {v: [] for v in range(n)}
    outdeg = {v: 0 for v in range(n)}
    for (v, u) in prerequisites:
        P[v].append(u)
        outdeg[u] += 1

    pi = [None] * n
    for k in reversed(range(n)):
        s = min(outdeg, key=outdeg.get)
        if outdeg.pop(s) != 0:
            # no sink, hence a cycle
            return []
        pi[k] = s
        for u in P[s]:
            outdeg[u] -= 1
    return pi
