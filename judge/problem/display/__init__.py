"""A call as a learner thinks of it: in Python syntax, with its small values drawn."""
