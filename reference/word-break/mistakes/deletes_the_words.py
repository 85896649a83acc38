def word_break(s, word_dict):
    for word in word_dict:
        s = s.replace(word, "")
    return not s
