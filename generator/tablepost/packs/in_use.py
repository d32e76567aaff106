"""Finding the files of a user's pack that the pack uses, by following names from `pack.yaml` outwards."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from tablepost.errors import DataError, Place
from tablepost.languages import LANGUAGES
from tablepost.packs.documents import parse_document
from tablepost.packs.nodes import Node
from tablepost.packs.pack import MANIFEST, Pack
from tablepost.packs.sources import Source
from tablepost.packs.tables import DOCUMENT_SUFFIXES, TABLE_SUFFIXES, parse_table
from tablepost.text import decode, folded

BITMAP_SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".gif", ".webp", ".bmp", ".tif", ".tiff")
ART_SUFFIXES = (".svg", *BITMAP_SUFFIXES, ".ttf", ".otf", ".ttc")
_ANY_SUFFIXES = (*ART_SUFFIXES, *TABLE_SUFFIXES, ".md")
_RULES = ("rules", "rules/post", "rules/open")
_MOST_PATH_CHARACTERS = 300
_MOST_COMPUTED_PATHS = 100
_CODE = re.compile(r"\{[{%][^{}]*+\}\}?")
_QUOTED = re.compile(r"'([^'\n]{1,300})'|\"([^\"\n]{1,300})\"")
_SVG_PART = re.compile(r"(?<=\.svg)#.*", re.IGNORECASE)
_MARKDOWN_TARGET = re.compile(r"\](?:\(|: *)<?([^()<>\"\n]{1,300})")


class Used(NamedTuple):
    source: Source
    name: str
    data: bytes


def files_in_use(pack: Pack) -> Iterator[Used]:
    """Each file once. A name counts only as a whole value: not in a comment, and not in the middle of a sentence."""
    if not all(source.builtin for source in pack.sources):
        yield from _Search(pack).run()


class _Search:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._seen: set[tuple[Source, str]] = set()
        self._asked: set[str] = set()
        self._languages = {*LANGUAGES, *pack.languages}
        self._waiting = ["rules.md", *(f"{stem}.{lang}.md" for stem in _RULES for lang in sorted(self._languages))]
        self._words: set[str] = set()  # every value, loosely spelt
        self._computed: dict[str, None] = {}  # paths such as `art/{{ id }}.png`, with \0 for each computed part

    def run(self) -> Iterator[Used]:
        for source in self._pack.sources:
            data = source.read(MANIFEST, Place(source.label)) or b""
            yield from self._keep(source, MANIFEST, data)
            manifest = parse_document(data, source.shown(MANIFEST)).mapping()
            self._read(Node({key: node for key, node in manifest.items() if key != "tables"}, Place("")), _ANY_SUFFIXES)
        for name in self._pack.manifest["tables"].mapping():
            yield from self._table(name)
        while self._waiting:
            if (path := self._waiting.pop()) not in self._asked:
                self._asked.add(path)
                yield from self._file(path)
        yield from self._computed_files()

    def _keep(self, source: Source, name: str, data: bytes) -> Iterator[Used]:
        if not source.builtin and (source, name) not in self._seen:
            self._seen.add((source, name))
            yield Used(source, name, data)

    def _table(self, name: str) -> Iterator[Used]:
        for source, entry in self._pack.table_entries(name):
            with suppress(DataError):
                if found := self._pack.below(source).holder(entry["file"].text(), entry.place):
                    yield from self._keep(*found)
        with suppress(DataError):
            for row in self._pack.table(name).rows:
                self._read(row, ART_SUFFIXES)

    def _file(self, path: str) -> Iterator[Used]:
        # Whatever is wrong with a file is for `check` to tell. Here it only leads nowhere further.
        with suppress(DataError):
            if (found := self._pack.holder(path, Place(path))) is None:
                return
            yield from self._keep(*found)
            _, name, data = found
            if name.lower().endswith(DOCUMENT_SUFFIXES):
                self._read(parse_document(data, name), _ANY_SUFFIXES)
            elif name.lower().endswith(TABLE_SUFFIXES):
                self._read(Node(list(parse_table(data, name).rows), Place(name)), ART_SUFFIXES)
            elif name.lower().endswith(".md"):
                text = decode(data, name)
                targets = [*_MARKDOWN_TARGET.findall(text), *_CODE.findall(text)]
                self._read(Node.of(targets, Place(name)), ART_SUFFIXES)

    def _read(self, node: Node, suffixes: tuple[str, ...]) -> None:
        """A table's cell can name only a picture or a font; a layout can name another layout too."""
        if not isinstance(node.value, str):
            for child in node.value.values() if isinstance(node.value, dict) else node.value or ():
                self._read(child, suffixes)
            self._words.update(map(_loosely, node.value if isinstance(node.value, dict) else ()))
            return
        text = node.value.strip()
        values = [text, *(part.text() for spaces in (False, True) for part in node.words(spaces=spaces)[:50])]
        self._words.update(_loosely(value) for value in values if len(value) <= _MOST_PATH_CHARACTERS)
        names = [_SVG_PART.sub("", text)]
        if "{{" in text or "{%" in text:
            literals = ["".join(found) for found in _QUOTED.findall(text)]
            self._words.update(map(_loosely, literals))
            names = [_SVG_PART.sub("", name) for name in (*literals, *_CODE.split(text))]
            # `'art/' ~ id ~ '.png'` is as good as `art/{{ id }}.png`.
            for pattern in (_CODE.sub("\0", text), "\0".join(literals)):
                if pattern.strip("\0") and pattern.lower().endswith((*ART_SUFFIXES, "/\0")):
                    self._computed[pattern.replace("\\", "/").removeprefix("./")] = None
        self._waiting += (
            name for name in names if len(name) <= _MOST_PATH_CHARACTERS and name.lower().endswith(suffixes)
        )

    def _computed_files(self) -> Iterator[Used]:
        """The pictures whose names a computed path can give, from the pack's own values and from numbers."""
        wanted = [pattern for pattern in self._computed if len(pattern) <= _MOST_PATH_CHARACTERS]
        patterns = [[folded(part) for part in re.split("\0+", each)] for each in wanted[:_MOST_COMPUTED_PATHS]]
        for source in self._pack.sources if patterns else ():
            for name in () if source.builtin else source.names():
                path = folded(name)
                if path.endswith(ART_SUFFIXES) and any(self._gives(pattern, path) for pattern in patterns):
                    yield from self._file(name)

    def _gives(self, pattern: list[str], path: str) -> bool:
        if len(pattern) < 2 or not (path.startswith(pattern[0]) and path.endswith(pattern[-1])):
            return False
        starts = {len(pattern[0])}
        for fixed in pattern[1:]:
            ends = [end for end in range(len(path) + 1) if path.startswith(fixed, end)]
            starts = {
                end + len(fixed) for end in ends if any(self._is_value(path[at:end]) for at in starts if at <= end)
            }
        return len(path) in starts

    def _is_value(self, text: str) -> bool:
        word = _loosely(text)
        return word in self._words or word in self._languages or (word.isdecimal() and len(word) <= 5)


def _loosely(text: str) -> str:
    """Blind to what filters such as `lower` and `replace(' ', '_')` do."""
    return re.sub(r"[\W_]+", "", folded(text))
