"""The rules. Nothing here reads a file, knows a language or draws."""
