"""Games on a Discourse forum."""
