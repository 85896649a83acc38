class Solution:
    def trap(self, height):
        peak = height.index(max(height))
        return self.fill(height[:peak]) + self.fill(height[peak + 1:][::-1])

    def fill(self, columns):
        """Water held while walking towards the highest column."""
        wall = 0
        amount = 0
        for col in columns:
            if col > wall:
                wall = col
                amount += wall - col
        return amount
