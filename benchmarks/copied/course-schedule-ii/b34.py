def helper(num, dic, path, lst):
    if num in path:
        return "cycle"
    if num in lst:
        return "ok"
    if num in dic:
        for n in dic[num]:
            if helper(n, dic, path + [num], lst) == "cycle":
                return "cycle"
    lst.append(num)
    return "ok"

def find_order(num_courses, prerequisites):
    dic = {}
    for item in prerequisites:
        if item[0] in dic:
            dic[item[0]].append(item[1])
        else:
            dic[item[0]] = [item[1]]
    # print("dic is", dic)

    lst = []
    num = 0
    while num < num_courses:
        check = helper(num, dic, [], lst)
        if check == "cycle":
            return []
        num += 1
    return lst
