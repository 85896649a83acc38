"""What a child does for feedback alone. Each module with a `perform` serves an `AnalysisJob`."""
