"""Makes only the turns that bring a wheel closer to its digit in the target."""


def gap(digit, wanted):
    return min((digit - wanted) % 10, (wanted - digit) % 10)


def open_lock(dead, target):
    ring = {"0000"} - set(dead)
    turns = 0
    while ring:
        if target in ring:
            return turns
        closer = set()
        for code in ring:
            for wheel in range(4):
                shown, wanted = int(code[wheel]), int(target[wheel])
                for digit in ((shown + 1) % 10, (shown - 1) % 10):
                    if gap(digit, wanted) < gap(shown, wanted):
                        closer.add(code[:wheel] + str(digit) + code[wheel + 1 :])
        ring = closer - set(dead)
        turns += 1
    return -1
