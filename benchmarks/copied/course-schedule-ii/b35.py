def find_order(num_courses, prerequisites):
    # L and S as in the lecture pseudocode
    incoming = [set() for _ in range(num_courses)]
    outgoing = [set() for _ in range(num_courses)]
    for head, tail in prerequisites:
        incoming[head].add(tail)
        outgoing[tail].add(head)

    L = []
    S = {v for v in range(num_courses) if len(incoming[v]) == 0}
    edges_left = len(prerequisites)

    while S:
        n = S.pop()
        L.append(n)
        while outgoing[n]:
            m = outgoing[n].pop()
            incoming[m].remove(n)
            edges_left -= 1
            if len(incoming[m]) == 0:
                S.add(m)

    if edges_left > 0:
        return []  # graph has at least one cycle
    else:
        return L
