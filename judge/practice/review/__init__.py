"""Solved problems come back on a schedule."""
