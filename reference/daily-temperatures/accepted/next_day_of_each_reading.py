def daily_temperatures(temperatures: list[int]) -> list[int]:
    never = len(temperatures)
    next_day = [never] * 102
    waits = [0] * never
    for day in reversed(range(never)):
        warmer = min(next_day[reading] for reading in range(temperatures[day] + 1, 102))
        waits[day] = 0 if warmer == never else warmer - day
        next_day[temperatures[day]] = day
    return waits
