def swap(mylist, a, b):
    newlist = []
    for x in mylist:
        newlist.append(x)
    newlist[a] = mylist[b]
    newlist[b] = mylist[a]
    return newlist

def sliding_puzzle(board):
    start = [board[0][0], board[0][1], board[0][2], board[1][0], board[1][1], board[1][2]]
    states = [start]
    numbers = [0]   # how many moves for each state
    i = 0
    while i < len(states):
        s = states[i]
        if s == [1,2,3,4,5,0]:
            return numbers[i]
        if s[0] == 0:
            possible = [swap(s,0,1), swap(s,0,3)]
        elif s[1] == 0:
            possible = [swap(s,1,0), swap(s,1,2), swap(s,1,4)]
        elif s[2] == 0:
            possible = [swap(s,2,1), swap(s,2,5)]
        elif s[3] == 0:
            possible = [swap(s,3,0), swap(s,3,4)]
        elif s[4] == 0:
            possible = [swap(s,4,1), swap(s,4,3), swap(s,4,5)]
        else:
            possible = [swap(s,5,2), swap(s,5,4)]
        for p in possible:
            if p not in states:
                states.append(p)
                numbers.append(numbers[i] + 1)
        i = i + 1
    return -1
