"""A hosted game's file: the record, and how its players are reached."""
