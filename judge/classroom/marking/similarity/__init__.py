"""Which solutions are alike. It is evidence for the instructor, and changes no grade."""
