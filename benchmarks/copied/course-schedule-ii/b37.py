from collections import defaultdict, deque

def find_order(num_courses, prerequisites):
    next_courses = defaultdict(list)
    prereq_count = defaultdict(int)
    all_courses = set()
    for row in prerequisites:
        all_courses.update(row)
        next_courses[row[1]].append(row[0])
        prereq_count[row[0]] += 1

    if len(all_courses) == 0:
        return [i for i in range(num_courses)]

    q = deque([c for c in all_courses if prereq_count[c] == 0])
    results = []
    while len(q):
        temp = q.popleft()
        results.append(temp)
        for c in next_courses[temp]:
            prereq_count[c] -= 1
            if prereq_count[c] == 0:
                q.append(c)

    if set(results) != all_courses:
        return []
    # add the ones that never show up in the data
    extras = [i for i in range(num_courses) if i not in all_courses]
    return results + extras
