def is_interleave(s1, s2, s3):
    def is_inside(part):
        rest = iter(s3)
        return all(letter in rest for letter in part)

    return len(s1) + len(s2) == len(s3) and is_inside(s1) and is_inside(s2)
