def can_finish(num_courses: int, prerequisites: list[list[int]]) -> bool:
    needs: list[list[int]] = [[] for _ in range(num_courses)]
    for course, needed in prerequisites:
        needs[course].append(needed)
    on_path: set[int] = set()
    cleared: set[int] = set()

    def is_possible(course: int) -> bool:
        if course in cleared:
            return True
        if course in on_path:
            return False
        on_path.add(course)
        for needed in needs[course]:
            if not is_possible(needed):
                return False
        on_path.remove(course)
        cleared.add(course)
        return True

    return all(is_possible(course) for course in range(num_courses))
