class Solution:
    def mergeTriplets(self, triplets, target):
        x, y, z = target
        got_x = got_y = got_z = False
        for a, b, c in triplets:
            if a > x or b > y or c > z:
                continue
            if a == x:
                got_x = True
            elif b == y:
                got_y = True
            elif c == z:
                got_z = True
        return got_x and got_y and got_z
