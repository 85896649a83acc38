def count_substrings(s: str) -> int:
    runs = (s[start:end] for start in range(len(s)) for end in range(start + 1, len(s) + 1))
    return sum(all(run[i] == run[~i] for i in range(len(run) // 2)) for run in runs)
