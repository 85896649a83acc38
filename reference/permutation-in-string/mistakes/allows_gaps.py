from collections import Counter


def check_inclusion(s1, s2):
    return not Counter(s1) - Counter(s2)
