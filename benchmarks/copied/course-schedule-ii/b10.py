def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    counts = []
    for i in range(0, num_courses):
        count = 0
        for j in range(0, len(prerequisites)):
            if prerequisites[j][0] == i:
                count = count + 1
        counts.append(count)

    answer = []
    for i in range(0, num_courses):
        # find a course with nothing left
        if 0 not in counts:
            return []
        course = counts.index(0)
        answer.append(course)
        # so we dont pick it again
        counts[course] = -1
        for j in range(0, len(prerequisites)):
            if prerequisites[j][1] == course:
                x = prerequisites[j][0]
                counts[x] = counts[x] - 1
    return answer
