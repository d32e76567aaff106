"""Print-and-play kits, rule sheets and refereed games by post."""

__version__ = "0.1.0"
