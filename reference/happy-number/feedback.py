def witness(n: int) -> str:
    chain = [n]
    while chain[-1] != 1 and chain[-1] not in chain[:-1]:
        chain.append(sum(int(digit) ** 2 for digit in str(chain[-1])))
    return " -> ".join(map(str, chain))
