def task_order(n, rules):
    order, left = [], set(range(n))
    while free := left - {b for a, b in rules if a in left}:
        order += free
        left -= free
    return [] if left else order
