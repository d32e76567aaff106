"""Message catalogues: `templates/messages/NAME.LANG.yaml` holds the words for every key that starts with `NAME.`.

A message may hold `**bold**`, `` `code` `` and `{argument}`. The markup is read before the arguments are put in,
so an argument is always text. A message given as `{one: …, other: …}` is chosen by its `count` argument.
English stands in for a message, or a whole catalogue, that a language lacks.
"""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from tablepost.languages import FALLBACK, language
from tablepost.markup.document import Code, Emphasis, Icon, Inline, Inlines, Link, Ruby, Strong, plain
from tablepost.packs.documents import remembered_document
from tablepost.packs.nodes import Node
from tablepost.resources import resource_folder
from tablepost.text import read_bytes

_MARKUP = re.compile(r"\*\*(.+?)\*\*|`(.+?)`|\{(\w+)\}", re.DOTALL)
_other_folders: dict[str, Path] = {}


class Phrase:
    """A message not yet put into a language.

    An argument is text, a number, another Phrase, an inline part, `{"en": …, "ja": …}`, or a list of these.
    """

    __slots__ = ("arguments", "key")

    def __init__(self, key: str, /, **arguments: Any) -> None:
        self.key = key
        self.arguments = arguments

    def __repr__(self) -> str:
        return f"Phrase({self.key!r}, {self.arguments!r})"


class Words:
    """Puts messages into one language."""

    def __init__(self, lang: str) -> None:
        self.lang = lang

    def __call__(self, key: str, /, **arguments: Any) -> Inlines:
        messages = catalogue(key.partition(".")[0], self.lang)
        if key not in messages and f"{key}.other" not in messages:
            messages = catalogue(key.partition(".")[0], FALLBACK)
        if key not in messages:
            key += ".one" if arguments.get("count") == 1 and f"{key}.one" in messages else ".other"
        return self._filled(messages[key], arguments)

    def text(self, key: str, /, **arguments: Any) -> str:
        return plain(self(key, **arguments))

    def of(self, value: Any) -> Inlines:
        """Anything that may be an argument."""
        if isinstance(value, Phrase):
            return self(value.key, **value.arguments)
        if isinstance(value, Strong | Emphasis | Code | Link | Ruby | Icon):
            return [value]
        if isinstance(value, Mapping):
            return self.of(value.get(self.lang) or next(iter(value.values()), ""))
        if isinstance(value, list | tuple):
            separator = language(self.lang).list_separator
            separated: Inlines = [part for each in value for part in (separator, *self.of(each))]
            return separated[1:]
        return [str(value)]

    def _filled(self, message: str, arguments: Mapping[str, Any]) -> Inlines:
        parts: list[Inline] = []
        end = 0
        for found in _MARKUP.finditer(message):
            bold, code, name = found.groups()
            parts.append(message[end : found.start()])
            if name:
                parts += self.of(arguments[name])
            else:
                parts.append(
                    Strong(self._filled(bold, arguments)) if bold else Code(plain(self._filled(code, arguments)))
                )
            end = found.end()
        return [part for part in (*parts, message[end:]) if part != ""]


def add_catalogue(name: str, folder: Path) -> None:
    """Lets a game from outside this package keep `NAME.LANG.yaml` in its own folder."""
    _other_folders[name] = folder


@cache
def catalogue(name: str, lang: str) -> dict[str, str]:
    folder = _other_folders.get(name) or resource_folder("templates") / "messages"
    paths = (folder / f"{name}.{code}.yaml" for code in (lang, lang.partition("-")[0]))
    path = next(filter(Path.is_file, paths), folder / f"{name}.{FALLBACK}.yaml")
    return _flattened(name, remembered_document(read_bytes(path), str(path)))


def _flattened(prefix: str, node: Node) -> dict[str, str]:
    if not isinstance(node.value, dict):
        return {prefix: node.text("")}
    return {
        key: message
        for name, child in node.value.items()
        for key, message in _flattened(f"{prefix}.{name}", child).items()
    }
