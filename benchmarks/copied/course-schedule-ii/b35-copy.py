def print_graph(g):
    for i, s in enumerate(g):
        print(i, sorted(s))

def find_order(num_courses, prerequisites):
    needs = [set() for i in range(num_courses)]
    allows = [set() for i in range(num_courses)]

    for a, b in prerequisites:
        needs[a].add(b)
        allows[b].add(a)
    order = []
    ready = {c for c in range(num_courses)
             if len(needs[c]) == 0}
    unused = len(prerequisites)
    rounds = 0
    while ready:
        rounds += 1
        course = ready.pop()
        order.append(course)

        # cross this course off everywhere
        while allows[course]:
            other = allows[course].pop()
            needs[other].remove(course)
            unused -= 1
            if len(needs[other]) == 0:
                ready.add(other)
    if unused > 0:
        return []
    else:
        return order
