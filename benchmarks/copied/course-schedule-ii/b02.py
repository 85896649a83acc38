def find_order(num_courses, prerequisites):
    needs = []
    for i in range(num_courses):
        needs.append([])
    for pair in prerequisites:
        needs[pair[0]].append(pair[1])

    taken = []
    while len(taken) < num_courses:
        before = len(taken)
        for i in range(num_courses):
            if i not in taken:
                ok = True
                for p in needs[i]:
                    if p not in taken:
                        ok = False
                if ok:
                    taken.append(i)
        #print(taken)
        if len(taken) == before:
            return []
    return taken
