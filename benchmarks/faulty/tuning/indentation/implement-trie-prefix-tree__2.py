class Trie:
  def __init__(self):
    self.t = {}

  def insert(self, word):
    d = self.t
    for c in word:
      d = d.setdefault(c, {})
      d['$'] = 1

  def _go(self, s):
    d = self.t
    for c in s:
      d = d.get(c)
      if d is None:
        break
    return d

  def search(self, word):
    return self._go(word + '$') is not None

  def startsWith(self, prefix):
    return self._go(prefix) is not None
