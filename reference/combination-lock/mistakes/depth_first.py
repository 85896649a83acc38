"""Takes codes from a stack, and so returns the first route it finds."""


def open_lock(dead, target):
    blocked = set(dead)
    if "0000" in blocked:
        return -1
    seen = {"0000"}
    stack = [("0000", 0)]
    while stack:
        code, turns = stack.pop()
        if code == target:
            return turns
        for wheel in range(4):
            for step in (1, -1):
                digit = (int(code[wheel]) + step) % 10
                turned = code[:wheel] + str(digit) + code[wheel + 1 :]
                if turned not in seen and turned not in blocked:
                    seen.add(turned)
                    stack.append((turned, turns + 1))
    return -1
