"""From an assignment, a download and a roster to each student's files."""
