"""An assignment's `forbid`, `allow` and `implicit_imports`. Only a job that has any loads this."""
