def witness(n: int) -> str:
    bits = f"{n:032b}"
    return f"{bits} backwards is {bits[::-1]}."
