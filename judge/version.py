# Caches and stored grades are keyed by it, so any release that can change a result raises it.
VERSION = "0.6.0"
