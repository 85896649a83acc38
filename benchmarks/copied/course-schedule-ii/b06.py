def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    unlocks = {}
    num_prereqs = {}
    for i in range(num_courses):
        unlocks[i] = []
        num_prereqs[i] = 0

    for p in prerequisites:
        unlocks[p[1]].append(p[0])
        num_prereqs[p[0]] += 1

    can_take = []
    for i in num_prereqs:
        if num_prereqs[i] == 0:
            can_take.append(i)

    schedule = []
    while len(can_take) > 0:
        c = can_take.pop(0)
        schedule.append(c)
        for other in unlocks[c]:
            num_prereqs[other] = num_prereqs[other] - 1
            if num_prereqs[other] == 0:
                can_take.append(other)

    if len(schedule) == num_courses:
        return schedule
    else:
        return []   # impossible
