"""Internal. The functions that `import judge` offers; use them from there."""
