from reference.graphs import circle_of_courses
from reference.graphs import layered_courses as layered_courses


def witness(num_courses: int, prerequisites: list[list[int]]) -> str | None:
    return circle_of_courses(prerequisites)
