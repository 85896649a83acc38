"""The functions that `import judge` offers. Use them from there."""
