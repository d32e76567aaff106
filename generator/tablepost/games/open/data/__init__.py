"""A pack's pieces and its `play` section, as a game's config."""
