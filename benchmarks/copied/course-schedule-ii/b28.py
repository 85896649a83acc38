from collections import deque


def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    courses = range(num_courses)
    dependents = [[] for _ in courses]
    unmet = [0 for _ in courses]
    for course, pre in prerequisites:
        dependents[pre].append(course)
        unmet[course] += 1

    order = list(filter(lambda c: unmet[c] == 0, courses))
    queue = deque(order)
    while queue:
        for course in dependents[queue.popleft()]:
            unmet[course] -= 1
            if unmet[course] > 0:
                continue
            order.append(course)
            queue.append(course)

    return [] if len(order) < num_courses else order


if __name__ == "__main__":
    assert find_order(2, [[1, 0]]) == [0, 1]
    assert find_order(4, [[1, 2], [2, 3], [3, 1]]) == []
    assert find_order(1, []) == [0]
    print("all good")
