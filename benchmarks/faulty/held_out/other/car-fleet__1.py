class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        cars = sorted(zip(position, speed))
        times = []
        for pos, spd in cars:
            times.append((target - pos) / spd)
            # catches up with the fleet ahead
            if len(times) >= 2 and times[-1] <= times[-2]:
                times.pop()
        return len(times)
