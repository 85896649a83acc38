class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        answer = []
        prefix = 1
        for value in nums:
            answer.append(prefix)
            prefix *= value
        suffix = 1
        for i in reversed(range(len(nums))):
            suffix *= nums[i]
            answer[i] *= suffix
        return answer
