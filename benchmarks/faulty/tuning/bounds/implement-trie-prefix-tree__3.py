class Node:
    def __init__(self):
        self.next = [None] * 25
        self.end = False


class Trie:
    def __init__(self):
        self.head = Node()

    def insert(self, word):
        cur = self.head
        for letter in word:
            idx = ord(letter) - ord("a")
            if cur.next[idx] is None:
                cur.next[idx] = Node()
            cur = cur.next[idx]
        cur.end = True

    def find(self, text):
        cur = self.head
        for letter in text:
            cur = cur.next[ord(letter) - ord("a")]
            if cur is None:
                return None
        return cur

    def search(self, word):
        found = self.find(word)
        return found is not None and found.end

    def startsWith(self, prefix):
        return self.find(prefix) is not None
