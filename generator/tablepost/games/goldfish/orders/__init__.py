"""Orders: reading them in either language, checking a message, and writing them out."""
