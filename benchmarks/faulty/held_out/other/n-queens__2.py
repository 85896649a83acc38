def safe(queens, col):
    row = len(queens)
    for r, c in enumerate(queens):
        if c == col or col - c == row - r:
            return False
    return True


def solve_n_queens(n):
    solutions = []
    stack = [[]]
    while stack:
        queens = stack.pop()
        if len(queens) == n:
            solutions.append(["." * c + "Q" + "." * (n - c - 1) for c in queens])
            continue
        for col in range(n):
            if safe(queens, col):
                stack.append(queens + [col])
    return solutions
