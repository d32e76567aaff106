"""Message catalogues, a small document model, and its writers with their escaping."""
