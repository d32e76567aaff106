"""Games on a Discourse forum, and announcements on Discord."""
