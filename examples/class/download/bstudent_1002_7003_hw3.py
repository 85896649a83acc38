from string import ascii_lowercase


def word_ladder(start, end, word_list):
    unused = set(word_list)
    stack = [(start, 1)]
    while stack:
        word, length = stack.pop()
        if word == end:
            return length
        for i in range(len(word)):
            for letter in ascii_lowercase:
                changed = word[:i] + letter + word[i + 1 :]
                if changed in unused:
                    unused.remove(changed)
                    stack.append((changed, length + 1))
    return 0
