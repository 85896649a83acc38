def can_do(course, prerequisites, done):
    for a, b in prerequisites:
        if a == course and done[b] == False:
            return False
    return True

def find_order(num_courses, prerequisites):
    done = [False] * num_courses
    left = [x for x in range(num_courses)]
    final_list = []
    skipped = 0
    while left != []:
        course = left.pop(0)
        if can_do(course, prerequisites, done):
            final_list.append(course)
            done[course] = True
            skipped = 0
        else:
            # send it to the back and try later
            left.append(course)
            skipped = skipped + 1
            if skipped > len(left):
                return []
    return final_list
