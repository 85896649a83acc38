def signature(word):
    return "".join(sorted(word))


def group_anagrams(strs):
    where = {}
    result = []
    for word in strs:
        sig = signature(word)
        if sig in where:
            result[where[sig]].append(word)
        else:
            result.append([word])
    return result
