"""Rule sheets, with their examples played and drawn by the games."""
