"""Handling one message; the outbox, letters and deadlines."""
