"""Cases as people paste them. The text is only ever parsed, and nothing in it is evaluated."""
