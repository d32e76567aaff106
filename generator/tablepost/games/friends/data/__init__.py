"""The pack, rosters and scenarios, read into the records that a game is played from."""
