def degrees_of_separation(n, friendships, queries):
    friends = [[] for _ in range(n)]
    for a, b in friendships:
        friends[a].append(b)
        friends[b].append(a)

    def separation(a, b):
        if a == b:
            return 0
        dist_a, dist_b = {a: 0}, {b: 0}
        front_a, front_b = [a], [b]
        while front_a and front_b:
            # always grow the smaller side
            if len(front_a) > len(front_b):
                front_a, front_b = front_b, front_a
                dist_a, dist_b = dist_b, dist_a
            grown = []
            for person in front_a:
                for friend in friends[person]:
                    if friend in dist_b:
                        return dist_a[person] + 1 + dist_b[friend]
                    if friend not in dist_a:
                        dist_a[friend] = dist_a[person] + 1
                        grown.append(person)
            front_a = grown
        return -1

    return [separation(a, b) for a, b in queries]
