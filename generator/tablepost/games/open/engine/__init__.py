"""The position, what each viewer knows of it, and what orders do to it."""
