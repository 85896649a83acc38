def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    needs: list[list[int]] = [[] for _ in range(num_courses)]
    for course, needed in prerequisites:
        needs[course].append(needed)
    on_path: set[int] = set()
    taken: dict[int, None] = {}  # A set that keeps its order.

    def take(course: int) -> bool:
        if course in taken:
            return True
        if course in on_path:
            return False
        on_path.add(course)
        for needed in needs[course]:
            if not take(needed):
                return False
        on_path.remove(course)
        taken[course] = None
        return True

    return list(taken) if all(take(course) for course in range(num_courses)) else []
