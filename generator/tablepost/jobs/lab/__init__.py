"""The balance lab: bots play many games, and the results come with their margins of error."""
