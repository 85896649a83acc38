def word_break(s, word_dict):
	ok = [False] * (len(s) + 1)
	ok[len(s)] = True
	for i in reversed(range(len(s))):
		for w in word_dict:
			if s.startswith(w, i):
				if ok[i + len(w)]:
					ok[i] = True
				break
	return ok[0]
