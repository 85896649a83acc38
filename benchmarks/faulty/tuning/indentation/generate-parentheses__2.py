def generate_parenthesis(n):
    table = [[""]]
    for size in range(1, n + 1):
        row = []
        for inner in range(size):
            for a in table[inner]:
                for b in table[size - 1 - inner]:
                    row.append("(" + a + ")" + b)
            table.append(row)
    return table[n]
