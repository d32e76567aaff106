"""Weapons, skills and items as people list them, in a roster's cell or in a build sent by post."""

import re
from typing import NamedTuple

from tablepost.games.friends.data.cells import Index
from tablepost.games.friends.data.model import FRIENDS, Data, Entry
from tablepost.packs.nodes import Node
from tablepost.text import folded

_NOTHING = ("", "-", "—", "―", "none", "nothing", "なし")
_COUNTING = ("one two three four five six", "一 二 三 四 五 六", "ひと ふた みっ よっ", "a", "an")
_NUMBERS = {word: number for words in _COUNTING for number, word in enumerate(words.split(), 1)}
_N = rf"([0-9]{{1,3}}|{'|'.join(_NUMBERS)})"
_COUNTER = "[個つこコ本枚]"
_PRICE = re.compile(
    r"(.+?)[\s:-]*([(\[](?:mp[\s:]*)?[0-9]{1,4} ?(?:mp|点|pts?)?(?: each)?[)\]]|(?<![0-9])[0-9]+ ?mp)(.*)"
)
_COUNT_LAST = re.compile(rf"(.+?)[\s(]*(?:[×✕*x]\s*([0-9]{{1,3}}){_COUNTER}?|を?{_N}\s*{_COUNTER})\)?")
_COUNT_FIRST = re.compile(rf"{_N}\s*(?:[×✕*]|x?\s|{_COUNTER}の?)\s*(.+)")
_BARE_NUMBER = re.compile(r"(.+?)[\s:(]*([0-9]{1,3})\)?")
_BETWEEN = (r"[/|+&]|\band\b", r"[/|+&・と]|\band\b", r"[\s/|+&・と]|\band\b")


class Bought(NamedTuple):
    entries: list[Entry]
    unknown: list[str]


class Purchases:
    def __init__(self, data: Data) -> None:
        heroes = {kind.id for kind in data.kinds if kind.side == FRIENDS}
        self.index = Index((entry for entry in data.entries if heroes & set(entry.who)), "weapon, skill or item")

    def read(self, word: Node) -> list[Entry]:
        """Raises a DataError for what is not known."""
        entries, unknown = self.find(word.text("", most=1000))
        if unknown:
            self.index.read(Node(unknown[0], word.place) if entries else word)
        return entries

    def find(self, text: str) -> Bought:
        """One entry as a rule, but `bun x2` is two, and so is `claw flurry`."""
        typed = folded(text).strip()
        if (entries := self._one(typed)) is not None:
            return Bought(entries, [])
        best = Bought([], [text.strip()])
        for separators in _BETWEEN:
            found = self._runs([part.strip() for part in re.split(separators, typed) if part.strip()])
            if not found.unknown:
                return found
            # With a slip among several, the error should name the slip and not the whole list.
            if len(found.entries) > max(1, len(best.entries)):
                best = found
        return best

    def _runs(self, parts: list[str]) -> Bought:
        """The longest run of parts that is one purchase comes first, since names have spaces too."""
        found, start = Bought([], []), 0
        while start < len(parts):
            for end in range(min(len(parts), start + 6), start, -1):
                if (entries := self._one(" ".join(parts[start:end]))) is not None:
                    found.entries.extend(entries)
                    break
            else:
                found.unknown.append(parts[start])
            start = end
        return found

    def _one(self, typed: str) -> list[Entry] | None:
        if typed in _NOTHING:
            return []
        if entry := self._named(typed):
            return [entry]
        if priced := _PRICE.fullmatch(typed):
            found, figure = self._one(priced[1] + priced[3]), int(re.findall("[0-9]{1,9}", priced[2])[0])
            # `bun (2)` is no price, and must not come out as one bun.
            if not found or figure in (found[0].mp, found[0].mp * len(found)) or not priced[2][1:-1].isdigit():
                return found
        if (last := _COUNT_LAST.fullmatch(typed)) and (entry := self._named(last[1])):
            return [entry] * _number(last[2] or last[3])
        if (first := _COUNT_FIRST.fullmatch(typed)) and (entry := self._named(first[2])):
            return [entry] * _number(first[1])
        if (bare := _BARE_NUMBER.fullmatch(typed)) and (entry := self._named(bare[1])):
            figure = int(bare[2])
            return [entry] if figure == entry.mp else [entry] * figure if 0 < figure <= min(entry.most, 9) else None
        return None

    def _named(self, typed: str) -> Entry | None:
        return self.index.get(typed) or self.index.get(typed.removesuffix("s")) or self.index.get(f"{typed}s")


def _number(word: str) -> int:
    return _NUMBERS.get(word) or int(word)
