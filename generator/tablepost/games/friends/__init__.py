"""Friends vs Ceruleans: a skirmish on hexes. Rule numbers such as F12 are those of the rule sheet."""
