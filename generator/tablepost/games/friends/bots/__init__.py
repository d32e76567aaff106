"""Bots for both sides. They plan from the public board alone, and their choices are not rules."""
