"""The Game protocol, dice, the state file and its log. Knows no game."""
