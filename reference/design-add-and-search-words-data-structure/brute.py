class WordDictionary:
    def __init__(self) -> None:
        self.words: list[str] = []

    def addWord(self, word: str) -> None:
        self.words.append(word)

    def search(self, word: str) -> bool:
        return any(
            all(wanted in (".", letter) for wanted, letter in zip(word, each, strict=True))
            for each in self.words
            if len(each) == len(word)
        )
