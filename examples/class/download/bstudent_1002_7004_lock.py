def open_lock(dead, target):
    closed = set(dead)
    level = {"0000"} - closed
    for turns in range(41):
        if target in level:
            return turns
        closed |= level
        level = {
            code[:i] + str((int(code[i]) + step) % 10) + code[i + 1 :]
            for code in level
            for i in range(4)
            for step in (1, -1)
        } - closed
    return -1
