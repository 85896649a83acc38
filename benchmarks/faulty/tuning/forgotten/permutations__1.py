def permute(nums):
    answer = []
    taken = [False] * len(nums)

    def extend(order):
        if len(order) == len(nums):
            answer.append(list(order))
            return
        for i, value in enumerate(nums):
            if taken[i]:
                continue
            taken[i] = True
            order.append(value)
            extend(order)
            order.pop()

    extend([])
    return answer
