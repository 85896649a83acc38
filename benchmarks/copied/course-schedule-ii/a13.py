def find_order(num_courses, prerequisites):
    needs = {}
    for i in range(num_courses):
        needs[i] = []
    for x in prerequisites:
        needs[x[0]].append(x[1])

    order = []
    while len(needs) > 0:
        free = []
        for key in needs:
            if needs[key] == []:
                free.append(key)
        if free == []:
            return []
        for f in free:
            order.append(f)
            del needs[f]
            for key in needs:
                if f in needs[key]:
                    needs[key].remove(f)
    return order

#print(find_order(5, [[0, 1], [0, 3], [1, 2], [3, 2]]))
#print(find_order(4, [[1, 2], [2, 3], [3, 1]]))
