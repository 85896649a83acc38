from string import ascii_lowercase
from itertools import product


class WordDictionary:
    def __init__(self) -> None:
        self.words: set[str] = set()

    def addWord(self, word: str) -> None:
        self.words.add(word)

    def search(self, word: str) -> bool:
        # at most two dots, so just try every letter
        dots = word.count(".")
        for letters in product(ascii_lowercase, repeat=dots):
            guess = word
            for letter in letters:
                guess = guess.replace(".", letter)
            if guess in self.words:
                return True
        return False
