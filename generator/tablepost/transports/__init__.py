"""The ways in which messages come and go."""
