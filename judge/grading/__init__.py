"""Internal, but for the records in `results`. Cases, comparison, verdicts and scores."""
