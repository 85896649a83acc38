def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    missing = [0]*num_courses      # prereqs not yet taken
    taken = [False]*num_courses
    unlocks = [[] for _ in range(num_courses)]
    for k in range(len(prerequisites)):
        second = prerequisites[k][0]
        first = prerequisites[k][1]
        unlocks[first].append(second)
        missing[second] = missing[second] + 1
    path = []
    n_done = 0

    while n_done < num_courses:
        choice = next_course(missing, taken)
        if choice == -1: return []

        taken[choice] = True
        path.append(choice)

        for c in unlocks[choice]:
            missing[c] = missing[c] - 1
        n_done = n_done + 1

    return path

def next_course(missing, taken):
    for k in range(len(missing)):
        if missing[k] == 0 and not taken[k]: return k
    return -1
