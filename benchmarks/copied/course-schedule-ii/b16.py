from collections import deque


def build_tables(num_courses, prerequisites):
    """Return the adjacency list and the in-degree of each course."""
    adjacency_list = [list() for _ in range(num_courses)]
    in_degrees = [0 for _ in range(num_courses)]
    for course_id, required_id in prerequisites:
        adjacency_list[required_id].append(course_id)
        in_degrees[course_id] += 1
    return adjacency_list, in_degrees


def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    """
    Find a valid course order.

    Parameters
    ----------
    num_courses : int
    prerequisites : list of [course, required course]

    Returns
    -------
    list of int
        Empty when there is no valid order.
    """
    adjacency_list, in_degrees = build_tables(num_courses, prerequisites)

    available = deque()
    for course_id, degree in enumerate(in_degrees):
        if degree == 0:
            available.append(course_id)

    course_order = []
    while len(available) > 0:
        current_id = available.popleft()
        course_order.append(current_id)
        for dependent_id in adjacency_list[current_id]:
            in_degrees[dependent_id] -= 1
            if in_degrees[dependent_id] == 0:
                available.append(dependent_id)

    has_cycle = len(course_order) != num_courses
    if has_cycle:
        return []
    return course_order
