"""Internal. Specs, value types, problem sets, and the process that runs their code."""
