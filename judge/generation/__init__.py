"""Inputs made from a signature's types and constraints."""
