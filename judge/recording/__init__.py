"""A solution's run on one input, step by step, as plain data for a player."""
