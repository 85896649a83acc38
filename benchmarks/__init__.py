"""Speed goals, as ratios within one run. See docs/performance.md."""
