def can_finish(num_courses: int, prerequisites: list[list[int]]) -> bool:
    needs = {(a, b) for a, b in prerequisites}
    while implied := {(a, d) for a, b in needs for c, d in needs if b == c} - needs:
        needs |= implied
    return all(a != b for a, b in needs)
