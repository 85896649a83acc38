class DiGraph:
    """The bits of networkx that I need."""

    def __init__(self, nodes):
        self.succ = {v: set() for v in nodes}
        self.pred = {v: set() for v in nodes}

    def __len__(self):
        return len(self.succ)

    def add_edge(self, u, v):
        self.succ[u].add(v)
        self.pred[v].add(u)

    def in_degree(self, v):
        return len(self.pred[v])

    def remove_source(self, u):
        out = self.succ.pop(u)
        for v in out:
            self.pred[v].discard(u)
        return out


def find_order(num_courses, prerequisites):
    G = DiGraph(range(num_courses))
    for a, b in prerequisites:
        G.add_edge(b, a)

    sources = [v for v in G.succ if G.in_degree(v) == 0]
    ordering = []
    while sources:
        ordering.append(sources.pop())
        touched = G.remove_source(ordering[-1])
        sources += [v for v in touched if G.in_degree(v) == 0]
    return ordering if len(G) == 0 else []
