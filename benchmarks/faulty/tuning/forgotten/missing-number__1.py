def missing_number(nums):
    present = sorted(nums)
    for expected, value in enumerate(present):
        if value != expected:
            return expected
