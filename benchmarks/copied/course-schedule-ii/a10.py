def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    # adjacency matrix
    matrix = [[0 for j in range(num_courses)] for i in range(num_courses)]
    incoming = [0 for i in range(num_courses)]
    for k in range(len(prerequisites)):
        matrix[prerequisites[k][1]][prerequisites[k][0]] = 1
        incoming[prerequisites[k][0]] += 1

    answer = []
    for step in range(num_courses):
        pick = -1
        for i in range(num_courses):
            if (incoming[i] == 0):
                pick = i
                break
        if (pick == -1):
            return []
        incoming[pick] = -1  # used
        answer.append(pick)
        for j in range(num_courses):
            if (matrix[pick][j] == 1):
                incoming[j] -= 1
    return answer
