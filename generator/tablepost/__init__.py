"""Print-and-play kits, rule sheets and refereed games by post. `docs/python.md` has examples."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tablepost.api import GameFile, Refusal, TablepostError, new_game, open_game, print_pack

__version__ = "0.2.0"
__all__ = ["GameFile", "Refusal", "TablepostError", "new_game", "open_game", "print_pack"]


def __getattr__(name: str) -> object:
    """The public names are loaded on first use, so that importing the package stays quick."""
    if name not in __all__:
        raise AttributeError(f"module 'tablepost' has no attribute {name!r}")
    return getattr(import_module("tablepost.api"), name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]
