from collections import Counter, defaultdict


def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    n_missing = Counter(a for a, _ in prerequisites)
    followers = defaultdict(list)
    for a, b in prerequisites:
        followers[b].append(a)

    # go semester by semester
    semesters = []
    this_term = [c for c in range(num_courses) if c not in n_missing]
    while this_term:
        semesters.append(this_term)
        next_term = []
        for c in this_term:
            for f in followers[c]:
                n_missing[f] -= 1
                if n_missing[f] == 0:
                    next_term.append(f)
        this_term = next_term

    if sum(n_missing.values()) > 0:
        return []
    return [c for term in semesters for c in term]
