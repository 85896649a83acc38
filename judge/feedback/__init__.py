"""Why a solution failed: a smaller failing input, a known mistake, and how its time grows."""
