OPS = {
    "+": lambda x, y: x + y,
    "-": lambda x, y: x - y,
    "*": lambda x, y: x * y,
    "/": lambda x, y: x // y,
}


def eval_rpn(tokens):
    values = []
    for token in tokens:
        if token in OPS:
            right = values.pop()
            left = values.pop()
            values.append(OPS[token](left, right))
        else:
            values.append(int(token))
    return values.pop()


print(eval_rpn(["4", "13", "5", "/", "+"]))
