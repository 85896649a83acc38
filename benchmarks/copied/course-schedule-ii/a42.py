def find_order(num_courses, prerequisites):
    left = set(range(num_courses))
    rules = prerequisites
    result = []
    while left:
        blocked = set()
        for rule in rules:
            blocked.add(rule[0])
        now = left - blocked
        if len(now) == 0:
            return []
        result = result + sorted(now)
        left = blocked
        rules = [rule for rule in rules if rule[1] not in now]
    return result
