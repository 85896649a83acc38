"""Searches for a small edit with which a failing solution passes."""
