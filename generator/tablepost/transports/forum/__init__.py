"""What every service with a topic and private messages has in common: Discourse, NodeBB and Discord."""
