"""Pictures of a game, made of the real cards."""
