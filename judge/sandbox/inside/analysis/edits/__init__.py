"""Small edits of a solution's text, each with a cost: the lower, the likelier and the smaller."""
