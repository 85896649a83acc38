# A finite poset has a minimal element. Strip the minimal elements and
# repeat. If there are none, the relation was not a partial order.

def find_order(num_courses, prerequisites):
    V = set(range(num_courses))
    E = [tuple(e) for e in prerequisites]
    sigma = []
    while V:
        M = V - {a for (a, b) in E}
        if not M:
            return []
        sigma += sorted(M)
        V -= M
        E = [(a, b) for (a, b) in E if b in V]
    return sigma
