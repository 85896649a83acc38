import sys
sys.setrecursionlimit(10000)

UNSEEN = 0
ACTIVE = 1
CLOSED = 2

def find_order(num_courses, prerequisites):
    out = []
    state = [UNSEEN] * num_courses
    links = []
    for i in range(num_courses):
        links.append([])
    for course, req in prerequisites:
        links[req].append(course)
    for c in range(num_courses):
        if state[c] == UNSEEN:
            if loopFrom(c, links, state, out):
                return []
    return out[::-1]

# True when we run into a course that is still being processed
def loopFrom(c, links, state, out):
    state[c] = ACTIVE
    for d in links[c]:
        if state[d] == ACTIVE:
            return True
        if state[d] == UNSEEN and loopFrom(d, links, state, out):
            return True
    out.append(c)
    state[c] = CLOSED
    return False
