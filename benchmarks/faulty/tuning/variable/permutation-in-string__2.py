from collections import Counter

def check_inclusion(s1, s2):
	spare = Counter(s1)
	start = 0
	for end, ch in enumerate(s2):
		spare[ch] -= 1
		while spare[ch] < 0:
			ch = s2[start]
			spare[ch] += 1
			start += 1
		if end - start + 1 == len(s1):
			return True
	return False
