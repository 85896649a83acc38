def sliding_puzzle(board):
    word = str(board).replace("[", "").replace("]", "").replace(", ", "")
    lst = [word]
    dic = {word: 0}
    for w in lst:
        z = w.find("0")
        if z == 0:
            nums = [w[1], w[3]]
        if z == 1:
            nums = [w[0], w[2], w[4]]
        if z == 2:
            nums = [w[1], w[5]]
        if z == 3:
            nums = [w[0], w[4]]
        if z == 4:
            nums = [w[1], w[3], w[5]]
        if z == 5:
            nums = [w[2], w[4]]
        for n in nums:
            w2 = w.replace(n, "_")
            w2 = w2.replace("0", n)
            w2 = w2.replace("_", "0")
            if w2 not in dic:
                dic[w2] = dic[w] + 1
                lst.append(w2)
    #print(len(dic))
    if "123450" in dic:
        return dic["123450"]
    else:
        return -1
