def find_order(num_courses, prerequisites):
    required = []
    for i in range(num_courses):
        required.append([])
    for item in prerequisites:
        required[item[0]].append(item[1])

    finished = [False] * num_courses
    myOrder = []
    progress = True
    # keep going over the courses until a pass adds nothing
    while progress:
        progress = False
        for i in range(num_courses):
            if finished[i] == False and allDone(required[i], finished):
                finished[i] = True
                myOrder.append(i)
                progress = True

    if False in finished:
        return []
    return myOrder


def allDone(courseList, finished):
    for c in courseList:
        if finished[c] == False:
            return False
    return True
