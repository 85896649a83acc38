def hamming_weight(n: int) -> int:
    return f"{n:b}".count("1")
