"""Specs, value types, problem sets, and the process that runs a problem's own code."""
