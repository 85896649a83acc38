def hamming_weight(n):
    return str(n).count("1")
