class WordDictionary:
    def __init__(self):
        self.trie = {}

    def addWord(self, word):
        level = self.trie
        for letter in word:
            level = level.setdefault(letter, {})
        level["#"] = True

    def search(self, word):
        # all the nodes that fit the pattern so far
        frontier = [self.trie]
        for letter in word:
            following = []
            for level in frontier:
                if letter == ".":
                    for key in level:
                        following.append(level[key])
                elif letter in level:
                    following.append(level[letter])
            frontier = following
        return any("#" in level for level in frontier)
