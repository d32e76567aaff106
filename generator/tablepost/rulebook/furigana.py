"""Furigana given once, as a list, and then set over every such word."""

import re

from tablepost.markup.document import Inline, Inlines, Ruby
from tablepost.packs.ruby import RUBY, without_ruby

_KANJI = "[々\u3400-\u9fff]"


class Readings:
    """An entry is a word with any kana that settle its reading, such as `{出|だ}す`. The longest match wins."""

    def __init__(self) -> None:
        self._entries: dict[str, Inlines] = {}
        self._longest = 0

    def add(self, entries: str) -> None:
        for entry in str(entries).split():
            if not RUBY.search(entry):
                raise ValueError(f'"{entry[:40]}" gives no reading. Write it as {{漢字|かんじ}}')
            pieces = [*RUBY.split(entry), "", ""]
            parts: Inlines = []
            for text, base, reading in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
                parts += [text] * bool(text) + [Ruby(base, reading)] * bool(base)
            self._entries[without_ruby(entry)] = parts
            self._longest = min(20, max(self._longest, len(without_ruby(entry))))

    def over(self, part: Inline) -> Inlines:
        if not isinstance(part, str) or not self._entries or not re.search(_KANJI, part):
            return [part]
        parts: Inlines = []
        position = start = 0
        while position < len(part):
            words = (part[position : position + length] for length in range(self._longest, 0, -1))
            if word := next((word for word in words if word in self._entries), None):
                parts += [part[start:position], *self._entries[word]]
                start = position + len(word)
            position = max(start, position + (not word))
        return [each for each in (*parts, part[start:]) if each != ""]
