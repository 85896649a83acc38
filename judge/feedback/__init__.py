"""Internal. Why a solution failed: shrinking, diagnosis, growth and search traces."""
