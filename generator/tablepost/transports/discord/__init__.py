"""Discord: games through a bot, and announcements through a webhook."""
