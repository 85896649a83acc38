def daily_temperatures(temperatures: list[int]) -> list[int]:
    days = len(temperatures)
    return [
        next((wait for wait in range(days - day) if temperatures[day + wait] > today), 0)
        for day, today in enumerate(temperatures)
    ]
