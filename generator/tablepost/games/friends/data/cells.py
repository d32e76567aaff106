"""Reading the kinds of cell that the tables, rosters and scenarios share."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Generic, Protocol, TypeVar

from tablepost.errors import hint, quoted
from tablepost.games.friends.data.model import Local
from tablepost.languages import LANGUAGES
from tablepost.packs.nodes import Node
from tablepost.packs.ruby import without_ruby
from tablepost.referee.kana import TO_HIRAGANA
from tablepost.text import folded


class Named(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def names(self) -> tuple[str, ...]: ...


T = TypeVar("T", bound=Named)


@lru_cache(maxsize=1024)
def loosely(name: str) -> str:
    """Blind to case, width, the kind of kana, spaces, brackets and the marks that join words."""
    return re.sub(r"[\s_\-・()]", "", folded(name)).translate(TO_HIRAGANA)


class Index(Generic[T]):
    """Finds a row by its id or by a name in either language. Of two with one name, the first counts."""

    def __init__(self, rows: Iterable[T], what: str) -> None:
        self.rows = list(rows)
        self._what = what
        self._by_name = {loosely(name): row for row in reversed(self.rows) for name in row.names}
        self._by_name |= {loosely(row.id): row for row in self.rows}

    def get(self, typed: str) -> T | None:
        return self._by_name.get(loosely(typed))

    def read(self, node: Node) -> T:
        typed = node.text()
        if found := self.get(typed):
            return found
        known = [row.id for row in self.rows]
        if not typed.isascii() or " " in typed:
            known = [name for row in self.rows for name in row.names if name.isascii() == typed.isascii()]
        return node.fail(f"unknown {self._what} {quoted(typed)}.{hint(typed, dict.fromkeys(known))}")


def local_text(row: Node, column: str, most: int = 1000) -> Local:
    """From `name_en` and `name_ja`, from `name: {en: …, ja: …}`, or from one `name` for both."""
    shared = row[column]
    if isinstance(shared.value, dict):
        shared.only(LANGUAGES)
    texts = {
        lang: (row[f"{column}_{lang}"] or (shared[lang] if isinstance(shared.value, dict) else shared)).text(
            "", most=most
        )
        for lang in LANGUAGES
    }
    return {lang: without_ruby(text).strip() for lang, text in texts.items() if text.strip()}


def in_language(text: Local, lang: str) -> str:
    """A missing language falls back on another."""
    return text.get(lang) or next(iter(text.values()), "")
