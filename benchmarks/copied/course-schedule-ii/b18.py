def find_order(num_courses, prerequisites):
    order = list(range(num_courses))
    # keep fixing pairs that are the wrong way round
    tries = 0
    changed = True
    while changed == True:
        changed = False
        for p in prerequisites:
            first = order.index(p[1])
            second = order.index(p[0])
            if first > second:
                order.remove(p[1])
                order.insert(second, p[1])
                changed = True
        tries = tries + 1
        if tries > num_courses + 1:
            # probably a cycle
            return []
    return order
