def alien_order(words):
    before = {ch: [] for ch in "".join(words)}
    for i in range(len(words) - 1):
        first, second = words[i], words[i + 1]
        for j in range(min(len(first), len(second))):
            if first[j] != second[j]:
                before[second[j]].append(first[j])
            break
        else:
            if len(first) > len(second):
                return ""

    state = {}  # 1 = on the path, 2 = finished
    alphabet = []

    def visit(ch):
        if ch in state:
            return state[ch] == 2
        state[ch] = 1
        for earlier in before[ch]:
            if not visit(earlier):
                return False
        state[ch] = 2
        alphabet.append(ch)
        return True

    for ch in before:
        if not visit(ch):
            return ""
    return "".join(alphabet)
