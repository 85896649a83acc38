def word_break(s, word_dict):
    while fitting := [word for word in word_dict if s.startswith(word)]:
        s = s.removeprefix(max(fitting, key=len))
    return not s
