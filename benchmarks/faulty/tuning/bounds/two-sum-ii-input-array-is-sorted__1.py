class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        left = 1
        right = len(numbers) - 1
        while left < right:
            current = numbers[left] + numbers[right]
            if current > target:
                right -= 1
            elif current < target:
                left += 1
            else:
                # positions start from 1
                return [left + 1, right + 1]
        return []
