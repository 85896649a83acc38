"""What a learner does: attempts, starter files, hints and history."""
