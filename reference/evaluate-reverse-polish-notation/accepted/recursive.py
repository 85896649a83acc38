def eval_rpn(tokens: list[str]) -> int:
    token = tokens.pop()
    if token not in ("+", "-", "*", "/"):
        return int(token)
    right, left = eval_rpn(tokens), eval_rpn(tokens)
    if token == "/":
        return int(left / right)
    return {"+": left + right, "-": left - right, "*": left * right}[token]
