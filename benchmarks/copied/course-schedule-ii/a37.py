from collections import deque


def is_valid(order, prerequisites):
    where = {}
    for i, c in enumerate(order):
        where[c] = i
    for a, b in prerequisites:
        if where[a] < where[b]:
            return False
    return True


def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    next_courses = {i: [] for i in range(num_courses)}
    num_prereqs = {i: 0 for i in range(num_courses)}
    for course, prereq in prerequisites:
        num_prereqs[course] += 1
        next_courses[prereq].append(course)

    order = [c for c in num_prereqs if num_prereqs[c] == 0]
    can_take = deque(order)
    while can_take:
        for c in next_courses[can_take.popleft()]:
            num_prereqs[c] -= 1
            if num_prereqs[c] > 0:
                continue
            order.append(c)
            can_take.append(c)

    if sum(num_prereqs.values()) > 0:
        return []
    return order


if __name__ == "__main__":
    ex = [[0, 1], [0, 3], [1, 2], [3, 2]]
    got = find_order(5, ex)
    print(got, is_valid(got, ex))
