from graphlib import TopologicalSorter

from reference.graphs import circle_of_courses
from reference.graphs import layered_courses as layered_courses


def witness(num_courses: int, prerequisites: list[list[int]]) -> str:
    if circle := circle_of_courses(prerequisites):
        return circle
    sorter = TopologicalSorter[int]({course: [] for course in range(num_courses)})
    for course, needed in prerequisites:
        sorter.add(course, needed)
    return f"One order is {list(sorter.static_order())}."
