"""Announcements on Discord."""
