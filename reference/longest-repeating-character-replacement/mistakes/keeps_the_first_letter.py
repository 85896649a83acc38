def character_replacement(s, k):
    longest = 0
    for kept in set(s):
        others = [at for at, letter in enumerate(s) if letter != kept] + [len(s)] * (k + 1)
        passed = 0
        for start, letter in enumerate(s):
            if letter == kept:
                longest = max(longest, others[passed + k] - start)
            else:
                passed += 1
    return longest
