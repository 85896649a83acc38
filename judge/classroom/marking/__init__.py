"""From each student's files to points: judging, lateness, similarity and stored results."""
