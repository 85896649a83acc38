def group_anagrams(strs: list[str]) -> list[list[str]]:
    groups: list[list[str]] = []
    for word in strs:
        for group in groups:
            if len(word) == len(group[0]) and all(word.count(c) == group[0].count(c) for c in word):
                group.append(word)
                break
        else:
            groups.append([word])
    return groups
