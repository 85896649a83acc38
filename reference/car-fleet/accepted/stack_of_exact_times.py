from fractions import Fraction


def car_fleet(target: int, position: list[int], speed: list[int]) -> int:
    arrivals: list[Fraction] = []
    for car in sorted(range(len(position)), key=lambda car: position[car]):
        arrival = Fraction(target - position[car], speed[car])
        while arrivals and arrivals[-1] <= arrival:
            arrivals.pop()
        arrivals.append(arrival)
    return len(arrivals)
