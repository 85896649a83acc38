def open_lock(dead, target):
    if "0000" in dead:
        return -1
    return sum(min(int(digit), 10 - int(digit)) for digit in target)
