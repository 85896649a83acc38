"""The judge's own files: caches, databases and safe writes."""
