def generate_parenthesis(n: int) -> list[str]:
    strings = []

    def extend(text: str, opened: int, closed: int) -> None:
        if closed == n:
            strings.append(text)
        if opened < n:
            extend(text + "(", opened + 1, closed)
        if closed < opened:
            extend(text + ")", opened, closed + 1)

    extend("", 0, 0)
    return strings
