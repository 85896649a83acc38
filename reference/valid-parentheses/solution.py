CLOSING = {"(": ")", "[": "]", "{": "}"}


def is_valid(s: str) -> bool:
    awaited: list[str] = []
    for bracket in s:
        if bracket in CLOSING:
            awaited.append(CLOSING[bracket])
        elif not awaited or awaited.pop() != bracket:
            return False
    return not awaited
