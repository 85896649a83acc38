class Solution:
    def permute(self, nums):
        perms = [[nums[0]]]
        for x in nums[1:]:
            longer = []
            for p in perms:
                # put x into each gap
                for at in range(len(p)):
                    longer.append(p[:at] + [x] + p[at:])
            perms = longer
        return perms
