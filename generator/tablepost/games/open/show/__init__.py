"""The table in words and pictures."""
