def find_order(num_courses, prerequisites):
    taken = []
    while len(taken) < num_courses:
        tookSomething = False
        for c in range(num_courses):
            if c in taken:
                continue
            canTake = True
            for p in prerequisites:
                if p[0] == c and p[1] not in taken:
                    canTake = False
            if canTake == True:
                taken.append(c)
                tookSomething = True
        if tookSomething == False:
            # stuck so there must be a loop
            return []
    return taken
