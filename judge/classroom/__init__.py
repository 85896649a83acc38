"""What an instructor does: take in a class's work, mark it, and export the grades."""
