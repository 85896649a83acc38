class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        wait = [0] * len(temperatures)
        pending = []
        for day, temp in enumerate(temperatures):
            while pending and temperatures[pending[-1]] < temp:
                earlier = pending.pop()
                wait[day] = day - earlier
            pending.append(day)
        return wait
