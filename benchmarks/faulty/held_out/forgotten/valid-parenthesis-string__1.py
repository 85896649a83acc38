def check_valid_string(s):
    lo = hi = 0  # fewest / most brackets that may be open
    for c in s:
        if c == '(':
            lo += 1
            hi += 1
        elif c == ')':
            lo -= 1
            hi -= 1
        else:
            lo -= 1
            hi += 1
        if hi < 0:
            return False
    return lo == 0
