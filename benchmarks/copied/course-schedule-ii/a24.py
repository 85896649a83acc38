def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    ins = [set() for _ in range(num_courses)]
    outs = [set() for _ in range(num_courses)]
    for m, n in prerequisites:
        ins[m].add(n)
        outs[n].add(m)

    # L = sorted elements, S = nodes with no incoming edge
    L = []
    S = {n for n in range(num_courses) if len(ins[n]) == 0}
    while S:
        n = S.pop()
        L.append(n)
        for m in outs[n]:
            ins[m].remove(n)
            if len(ins[m]) == 0:
                S.add(m)

    if any(ins):  # graph still has edges
        return []
    return L
