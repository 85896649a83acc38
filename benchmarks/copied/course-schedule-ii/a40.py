def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    # need[c] is a bitmask of c's prerequisites
    need = [0] * num_courses
    users = [[] for _ in need]
    for c, p in prerequisites:
        need[c] |= 1 << p
        users[p].append(c)

    work = [c for c, bits in enumerate(need) if bits == 0]
    seq = []
    for _ in range(num_courses):
        if not work:
            return []
        p = work.pop()
        seq.append(p)
        for c in users[p]:
            need[c] &= ~(1 << p)
            if need[c] == 0:
                work.append(c)
    return seq
