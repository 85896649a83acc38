"""Two-ended search that changes sides after each word instead of after each ring."""

from collections import deque
from string import ascii_lowercase


def word_ladder(start, end, word_list):
    listed = set(word_list)
    if end not in listed:
        return 0
    queue, other_queue = deque([start]), deque([end])
    length, other_length = {start: 1}, {end: 1}
    while queue and other_queue:
        word = queue.popleft()
        for i in range(len(word)):
            for letter in ascii_lowercase:
                changed = word[:i] + letter + word[i + 1 :]
                if changed in other_length:
                    return length[word] + other_length[changed]
                if changed in listed and changed not in length:
                    length[changed] = length[word] + 1
                    queue.append(changed)
        queue, other_queue = other_queue, queue
        length, other_length = other_length, length
    return 0
