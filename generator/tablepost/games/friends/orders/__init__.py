"""Orders: reading them in either language, checking a sheet, and writing them out."""
