def spreading_rot(grid: list[list[int]]) -> int:
    """returns minutes until everything is rotten"""
    moves = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
    fresh_list = []
    queue = []

    for row_num, row in enumerate(grid):
        for col_num, orange in enumerate(row):
            if orange == 1:
                fresh_list.append([row_num, col_num])
            if orange == 2:
                queue.append([row_num, col_num])

    total_time = 0
    while len(queue) >= 1 and len(fresh_list) >= 1:
        old_queue = queue.copy()
        queue.clear()
        for spot in old_queue:
            for name in moves:
                new_spot = [spot[0] + moves[name][0], spot[1] + moves[name][1]]
                if new_spot in fresh_list:
                    # print(spot, "goes", name)
                    fresh_list.remove(new_spot)
                    queue.append(new_spot)
        total_time += 1

    if fresh_list == []:
        return total_time
    else:
        return -1
