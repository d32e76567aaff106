"""Faces onto sheets of paper."""
