"""Internal. Class archives, batch runs and gradebooks."""
