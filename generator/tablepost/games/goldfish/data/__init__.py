"""The pack and set-up files, read into the config that a game is played from."""
