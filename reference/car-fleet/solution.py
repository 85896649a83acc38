def car_fleet(target: int, position: list[int], speed: list[int]) -> int:
    cars = zip(position, speed, strict=True)
    fleets = 0
    last_arrival = 0.0
    for start, pace in sorted(cars, reverse=True):
        arrival = (target - start) / pace
        if arrival > last_arrival:
            fleets += 1
            last_arrival = arrival
    return fleets
