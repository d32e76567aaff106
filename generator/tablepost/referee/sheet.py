"""What a game gives its rule sheet."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from tablepost.draw import Picture
from tablepost.markup.document import Inlines


class Told(NamedTuple):
    """A sentence of the referee's, to be printed as it stands."""

    content: Inlines


class SheetMatter(NamedTuple):
    values: Mapping[str, Any]  # the template's variables: text, numbers, `Told`, and lists and dicts of these
    figures: Mapping[str, Callable[[], Picture]] = {}  # shown by `![caption](figure:NAME)`
    signs: Mapping[str, str] = {}  # the text that stands for an icon where there are no pictures
