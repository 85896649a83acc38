def car_fleet(target, position, speed):
    arrival = {}
    for i in range(len(position)):
        arrival[position[i]] = (target - position[i]) / speed[i]

    fleets = 0
    slowest = 0
    for p in sorted(arrival)[::-1]:
        if arrival[p] > slowest:
            fleets += 1
        slowest = arrival[p]
    return fleets
