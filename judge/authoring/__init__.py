"""Internal. For problem authors: verification, mutation, scaffolding and the pytest plugin."""
