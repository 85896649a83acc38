def open_lock(dead, target):
    seen = set(dead)
    ring, turns = {"0000"} - seen, 0
    while ring and target not in ring:
        seen |= ring
        ring = {
            code[:i] + str((int(code[i]) + step) % 10) + code[i + 1 :]
            for code in ring
            for i in range(4)
            for step in (1, -1)
        } - seen
        turns += 1
    return turns if ring else -1
