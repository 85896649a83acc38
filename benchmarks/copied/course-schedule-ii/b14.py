def find_order(num_courses, prerequisites):
    d = {}
    for x, y in prerequisites:
        d.setdefault(x, []).append(y)

    seen = set()
    result = []

    def take(course):
        seen.add(course)
        for p in d.get(course, []):
            if p in seen:
                return False  # loop
            if not take(p):
                return False
        result.append(course)
        return True

    for course in range(num_courses):
        if course not in seen and not take(course):
            return []
    return result
