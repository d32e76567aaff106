"""How any failure is put into words."""

import os

from tablepost import __version__
from tablepost.errors import TablepostError


def explained(error: Exception) -> str:
    if isinstance(error, TablepostError):
        return str(error)
    if isinstance(error, OSError):
        return f"{f'{error.filename}: ' if error.filename else ''}{error.strerror or type(error).__name__}."
    return own_fault(error)


def own_fault(error: Exception) -> str:
    """The words of an error that we did not foresee might quote a secret, so only its kind and place are given."""
    import traceback

    package, frames = os.path.dirname(__file__), traceback.extract_tb(error.__traceback__)
    place = next((frame for frame in reversed(frames) if frame.filename.startswith(package)), frames[-1])
    return (
        f"Tablepost {__version__} failed unexpectedly: {type(error).__name__} at "
        f"{place.filename.removeprefix(package + os.sep)}:{place.lineno}. Please report it."
    )
