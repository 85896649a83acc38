def open_lock(dead, target):
    closed = set(dead)
    level, turns = {"0000"}, 0
    while level and target not in level:
        closed |= level
        level = {
            code[:i] + str((int(code[i]) + step) % 10) + code[i + 1 :]
            for code in level
            for i in range(4)
            for step in (1, -1)
        } - closed
        turns += 1
    return turns if level else -1
