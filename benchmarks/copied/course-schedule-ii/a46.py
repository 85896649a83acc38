def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    # level = longest chain of prereqs under a course
    # if it is still growing after n rounds there is a cycle
    level = [0] * num_courses
    rounds = 0
    updated = True
    while updated:
        if rounds > num_courses:
            return []
        updated = False
        for pair in prerequisites:
            if level[pair[0]] <= level[pair[1]]:
                level[pair[0]] = level[pair[1]] + 1
                updated = True
        rounds += 1

    pairs = []
    for i in range(num_courses):
        pairs.append((level[i], i))
    pairs.sort()

    ans = []
    for p in pairs:
        ans.append(p[1])
    return ans
