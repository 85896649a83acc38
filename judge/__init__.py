"""Ripple Judge."""
