"""Reading orders, and writing them out."""
