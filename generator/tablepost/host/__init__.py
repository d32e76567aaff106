"""What a host does by hand: a new game, moves, seats, settings and looking."""
