"""The pages: one for each seat, one for watchers, and one for the host."""
