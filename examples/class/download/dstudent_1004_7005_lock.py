def open_lock(dead, target):
    return sum(min(int(digit), 10 - int(digit)) for digit in target)
