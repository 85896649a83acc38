class WordDictionary:
	def __init__(self):
		self.by_length = {}

	def addWord(self, word):
		node = self.by_length.setdefault(len(word), {})
		for ch in word:
			node = node.setdefault(ch, {})

	def search(self, word):
		n = len(word)
		if n not in self.by_length:
			return False
		stack = [(self.by_length[n], 0)]
		while stack:
			node, pos = stack.pop()
			if pos == n - 1:
				return True
			ch = word[pos]
			if ch == '.':
				for child in node.values():
					stack.append((child, pos + 1))
			elif ch in node:
				stack.append((node[ch], pos + 1))
		return False
