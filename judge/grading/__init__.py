"""Runs a submission on a problem's cases, and gives verdicts and a score."""
