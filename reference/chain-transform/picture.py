"""The search that `judge explain` plays for Chain Transform."""


def patterns(word: str) -> list[str]:
    return [f"{word[:position]}*{word[position + 1 :]}" for position in range(len(word))]


def picture(start: str, end: str, word_list: list[str]) -> dict[str, object]:
    matching: dict[str, list[str]] = {}
    for word in word_list:
        for pattern in patterns(word):
            matching.setdefault(pattern, []).append(word)

    def one_change_from(word: str) -> list[str]:
        return [near for each in patterns(word) for near in matching.get(each, []) if near != word]

    note = "A line joins words that differ in one letter. The answer counts words, not changes."
    return {
        "starts": [start],
        "neighbours": one_change_from,
        "goal": end,
        "others": word_list,
        "words": {"state": "word", "states": "words", "step": "change", "steps": "changes"},
        "note": note
        if end in word_list
        else f"{end} is not in the list, so no chain can end there.",
    }
