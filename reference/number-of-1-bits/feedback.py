def witness(n: int) -> str:
    return f"{n} is {n:b} in binary."
