"""Files to typed records, with file and line for every error."""
