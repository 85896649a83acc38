"""Internal. Where the judge keeps caches and other files of its own."""
