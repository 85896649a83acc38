def sliding_puzzle(board):
    p10 = [100000, 10000, 1000, 100, 10, 1];
    num = 0;
    for i in range(2):
        for j in range(3):
            num = num * 10 + board[i][j];

    queue = [num];
    cnt = {num: 0};
    front = 0;
    while (front != len(queue)):
        num = queue[front];
        front += 1;
        if (num == 123450):
            return cnt[num];
        for z in range(6):
            if (num // p10[z] % 10 == 0):
                break;
        for k in range(6):
            diff = abs(k - z);
            if (diff == 3 or (diff == 1 and k + z != 5)):
                digit = num // p10[k] % 10;
                num2 = num + digit * (p10[z] - p10[k]);
                if (num2 not in cnt):
                    cnt[num2] = cnt[num] + 1;
                    queue.append(num2);
    return -1;
