def car_fleet(target: int, position: list[int], speed: list[int]) -> int:
    def catches(back: int, front: int) -> bool:
        gap, gain = position[front] - position[back], speed[back] - speed[front]
        return gap > 0 and gap * speed[front] <= gain * (target - position[front])

    cars = range(len(position))
    return sum(not any(catches(back, front) for front in cars) for back in cars)
