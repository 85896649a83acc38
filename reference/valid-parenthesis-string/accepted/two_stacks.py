def check_valid_string(s: str) -> bool:
    opens: list[int] = []
    stars: list[int] = []
    for position, character in enumerate(s):
        if character != ")":
            (opens if character == "(" else stars).append(position)
        elif opens or stars:
            (opens or stars).pop()
        else:
            return False
    while opens and stars and opens[-1] < stars.pop():
        opens.pop()
    return not opens
