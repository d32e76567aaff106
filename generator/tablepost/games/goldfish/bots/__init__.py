"""The bot, and the odds that it plans by."""
