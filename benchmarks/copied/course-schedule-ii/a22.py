def find_order(num_courses, prerequisites):
    order = list(range(num_courses))
    # keep swapping pairs that are the wrong way round, like bubble sort
    for attempt in range(num_courses + 1):
        swapped = False
        for a, b in prerequisites:
            i = order.index(a)
            j = order.index(b)
            if i < j:
                temp = order[i]
                order[i] = order[j]
                order[j] = temp
                swapped = True
        if not swapped:
            return order
    # never settled, probably a cycle
    return []
