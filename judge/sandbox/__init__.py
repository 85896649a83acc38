"""Runs untrusted code and says what happened to it, never what that means."""
