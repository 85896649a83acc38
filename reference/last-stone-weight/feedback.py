def witness(stones: list[int]) -> str | None:
    pile, rounds = sorted(stones), []
    while len(pile) > 1:
        *others, second, heaviest = pile
        rounds.append(f"{heaviest} and {second} leave {heaviest - second or 'nothing'}")
        pile = sorted([*others, heaviest - second]) if heaviest > second else others
    return "; ".join(rounds) or None
