"""`judge debug`: the one place where a solution runs outside the sandbox, at its author's wish."""
