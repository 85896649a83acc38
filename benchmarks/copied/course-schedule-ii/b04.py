from graphlib import CycleError, TopologicalSorter


def find_order(num_courses, prerequisites):
    ts = TopologicalSorter({c: () for c in range(num_courses)})
    for a, b in prerequisites:
        ts.add(a, b)
    try:
        return list(ts.static_order())
    except CycleError:
        return []
