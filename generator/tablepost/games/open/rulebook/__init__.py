"""The page on playing a pack by post."""
