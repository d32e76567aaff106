"""Layouts to faces, faces to sheets, and exports. Knows no game."""
