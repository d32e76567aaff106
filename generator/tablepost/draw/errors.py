"""What can go wrong in drawing. These give the cause; the caller knows the place, and adds it."""

import unicodedata

from tablepost.errors import TablepostError


class DrawError(TablepostError):
    """A colour, path, picture, font or text that cannot be drawn."""


class Overflow(DrawError):
    """Text that does not fit its box even at its least size."""


class MissingGlyphs(DrawError):
    """Characters that no font has."""

    def __init__(self, characters: str) -> None:
        names = [f"U+{ord(char):04X} {unicodedata.name(char, '')}".strip() for char in characters[:5]]
        more = f" and {len(characters) - 5} more" if len(characters) > 5 else ""
        super().__init__(f"No font has {', '.join(names)}{more}.")
