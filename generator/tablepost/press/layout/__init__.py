"""The layout language: reading a layout, and painting it for each card."""
