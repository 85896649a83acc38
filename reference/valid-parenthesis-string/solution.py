def check_valid_string(s: str) -> bool:
    fewest_open = most_open = 0
    for character in s:
        fewest_open += 1 if character == "(" else -1
        most_open += -1 if character == ")" else 1
        if most_open < 0:
            return False
        fewest_open = max(fewest_open, 0)
    return fewest_open == 0
