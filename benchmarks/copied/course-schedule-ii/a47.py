def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    # each entry: how many it waits on, and who waits on it
    info = {}
    for n in range(num_courses):
        info[n] = {"waiting": 0, "next": []}

    for a, b in prerequisites:
        info[a]["waiting"] += 1
        info[b]["next"].append(a)

    todo = []
    for n, entry in info.items():
        if entry["waiting"] == 0:
            todo.append(n)

    classes_taken = []
    while len(todo) > 0:
        n = todo.pop(0)
        classes_taken.append(n)
        for m in info[n]["next"]:
            info[m]["waiting"] -= 1
            if info[m]["waiting"] == 0:
                todo.append(m)
        del info[n]

    if len(info) == 0:
        return classes_taken
    else:
        return []


if __name__ == "__main__":
    print(find_order(4, [[1, 2], [2, 3], [3, 1]]))  # should be []
