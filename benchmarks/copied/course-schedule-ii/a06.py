from graphlib import CycleError, TopologicalSorter


def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    ts = TopologicalSorter({c: () for c in range(num_courses)})
    for course, before in prerequisites:
        ts.add(course, before)
    try:
        return list(ts.static_order())
    except CycleError:
        return []
