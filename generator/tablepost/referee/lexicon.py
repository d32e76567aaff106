"""Finding known words in a line, with or without spaces between them.

To its `WordTable` a game adds the `Name`s of what is on the table, and patterns for such things as hexes.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from tablepost.patterns import on_demand
from tablepost.referee.kana import other_kana, unvoiced
from tablepost.referee.orders import BREAK, evened, words_of
from tablepost.referee.word_table import LABEL, NAME, PART, TERM, Word, WordTable

UNKNOWN = "unknown"

_UNSPACED = ("\u3040", "\u30ff"), ("\u3400", "\u9fff"), ("\uf900", "\ufaff")
# What no word may cut through.
_ATOM = on_demand(rf"[^\W_①-⑳{''.join(map('-'.join, _UNSPACED))}]+|\S")
_HIRAGANA = re.compile("[\u3040-\u309fー]+")
_MOST_REMEMBERED = 2000


class Token(NamedTuple):
    """A piece of a line, and all that it can mean, the likeliest first."""

    meanings: tuple[Word, ...]
    start: int
    end: int

    @property
    def role(self) -> str:
        return self.meanings[0].role

    @property
    def word(self) -> Word:
        """The likeliest meaning."""
        return self.meanings[0]

    def may_be(self, roles: Iterable[str]) -> bool:
        return any(word.role in roles for word in self.meanings)

    def preferring(self, role: str) -> "Token":
        return self._replace(meanings=tuple(sorted(self.meanings, key=lambda word: word.role != role)))

    def taken_as(self, role: str, *values: str) -> "Token":
        """With this one meaning in place of its own."""
        return self._replace(meanings=(self.word._replace(role=role, values=values or ("",)),))

    def tagged(self, tag: str) -> "Token":
        return self._replace(meanings=tuple(word._replace(tags=word.tags | {tag}) for word in self.meanings))

    def without(self, roles: Collection[str], *, otherwise: str = UNKNOWN) -> "Token":
        """Less its meanings in these roles. If it has no other, it takes the role `otherwise`."""
        others = tuple(word for word in self.meanings if word.role not in roles)
        return self._replace(meanings=others) if others else self.taken_as(otherwise)


class Name(NamedTuple):
    role: str
    value: str
    text: str
    rank: int = NAME


def _is_unspaced(text: str) -> bool:
    return not text.isascii() and any(first <= char <= last for char in text for first, last in _UNSPACED)


class Lexicon:
    """A game's words, with the names that one player may know. A pattern's word has the text matched as its value."""

    def __init__(self, table: WordTable, names: Iterable[Name], patterns: Mapping[str, re.Pattern[str]] = {}) -> None:
        self.table = table
        self.names = list(names)
        self._patterns = patterns
        self._whole = _Index((spelling, name, rank) for name in self.names for spelling, rank in _spellings(name))
        self._scanned: dict[str, list[Token]] = {}

    @cached_property
    def _with_parts(self) -> "_Index":
        whole = [(spelling, name, rank) for name in self.names for spelling, rank in _spellings(name)]
        whole += [(kana, name, max(rank, LABEL)) for text, name, rank in whole for kana in other_kana(text)]
        parts = [(part, name, PART) for text, name, _ in whole if name.rank in (NAME, TERM) for part in _parts(text)]
        return _Index([*whole, *(part for part in parts if part[0] not in self.table.starting(part[0][0])[0])])

    def scan(self, line: str) -> list[Token]:
        """The line as the fewest known words. Places are those of `evened(line)`. Parts of names are a last resort."""
        if line not in self._scanned:
            if len(self._scanned) >= _MOST_REMEMBERED:
                self._scanned.clear()
            tokens = self._scan(evened(line), self._whole)
            # なまず may be a part of a name, and not な and まず.
            if any(
                token.role == UNKNOWN or (token.role == "negation" and token.end == token.start + 1) for token in tokens
            ):
                tokens = _unknown_joined(self._scan(evened(line), self._with_parts), evened(line))
            self._scanned[line] = tokens
        return self._scanned[line]

    def named(self, role: str, typed: str) -> str | None:
        """The one thing of that role that the whole text names."""
        tokens = self.scan(typed)
        found = [word.values for word in tokens[0].meanings if word.role == role] if len(tokens) == 1 else []
        return found[0][0] if found and len(found[0]) == 1 else None

    def _is_name(self, text: str) -> bool:
        return any(word.rank <= NAME for word in self._whole.meanings.get(text, ()))

    def _scan(self, shown: str, index: "_Index") -> list[Token]:
        text = shown.casefold()
        if len(text) != len(shown):
            shown = text
        atoms = [found.span() for found in _ATOM.finditer(text)]
        names, count = index.meanings, len(atoms)
        # From each atom to the end: the least cost, the atom after its first word, and the patterns that this fits.
        best: list[tuple[int, int, list[str]]] = [(0, 0, [])] * (count + 1)
        for first in reversed(range(count)):
            start = atoms[first][0]
            fits = {role: found.end() for role, form in self._patterns.items() if (found := form.match(text, start))}
            words, longest = self.table.starting(text[start])
            reach = start + max(longest, index.longest.get(text[start], 0))
            reach = max(reach, *fits.values(), 0)
            best[first] = (best[first + 1][0] + count + 1, first + 1, [])
            for last in range(first, count):
                if (end := atoms[last][1]) > reach:
                    break
                piece = text[start:end]
                # No phrase swallows a name that it begins with: a unit may be called No, for all that `no move` says.
                is_word = piece in words and not (" " in piece and self._is_name(piece.partition(" ")[0]))
                is_known = is_word or piece in names or end in fits.values()
                # Of two ways that are as short, the longer word; but an ending in kana is kept whole, as しない is.
                if is_known and best[last + 1][0] + bool(_HIRAGANA.match(text, end - 1, end)) < best[first][0]:
                    best[first] = (best[last + 1][0] + 1, last + 1, [role for role in fits if fits[role] == end])
        tokens, first = [], 0
        while first < count:
            _, after, roles = best[first]
            start, end, first = atoms[first][0], atoms[after - 1][1], after
            piece, typed = text[start:end], shown[start:end]
            named, words = names.get(piece, ()), self.table.starting(piece[0])[0]
            # `RAN` is the map's label for the Ranger, and `ran` is a verb.
            before = [word for word in named if word.rank <= NAME or (word.rank == LABEL and word.typed == typed)]
            found_words = [*before, *words.get(piece, ()), *(word for word in named if word not in before)]
            found_words += (Word(role, (piece,)) for role in roles)
            tags, found_words = self.table.tags(piece), found_words or [_unlisted(piece)]
            meanings = (Word(each.role, each.values, typed, each.rank, each.verb_last, tags) for each in found_words)
            tokens.append(Token(tuple(meanings), start, end))
        return tokens


class _Index:
    """Names by their spelling."""

    def __init__(self, spellings: Iterable[tuple[str, Name, int]]) -> None:
        self.meanings: dict[str, list[Word]] = {}
        for text, name, rank in sorted(spellings, key=lambda each: each[2]):
            known = self.meanings.setdefault(text, [])
            for place, word in enumerate(known):
                if word.role == name.role:
                    if word.rank == rank and name.value not in word.values:
                        known[place] = word._replace(values=(*word.values, name.value))
                    break
            else:
                known.append(Word(name.role, (name.value,), name.text, rank, _is_unspaced(text)))
        self.longest = {text[0]: len(text) for text in sorted(self.meanings, key=len)}


@lru_cache(maxsize=4096)
def _spellings(name: Name) -> list[tuple[str, int]]:
    """As it is printed, without its punctuation, and without its spaces."""
    words = [word for word in words_of(name.text) if word != BREAK]
    found = {"".join(words): max(name.rank, LABEL), " ".join(words): name.rank, evened(name.text).casefold(): name.rank}
    return [each for each in found.items() if each[0]]


def _parts(text: str) -> Iterator[str]:
    """Runs of its words, either end of a word, and any piece of an unspaced name too long to be an accident."""
    atoms = [found.span() for found in _ATOM.finditer(text)]
    for place, (start, end) in enumerate(atoms):
        if not text[start].isalpha():
            continue
        yield from (text[start:cut] for cut in range(start + 3, end) if text[start:cut].isalpha())
        yield from (text[cut:end] for cut in range(start + 3, end - 4) if text[cut:end].isalpha())
        for _, last in atoms[place : place + 12]:
            part = text[start:last]
            if text[last : last + 1] in tuple("んンー"):  # じゃぱりまんで does not end in んで
                continue
            is_a_word = last == len(text) and part != unvoiced(part)  # the くま of ひぐま
            shortest = 3 if part.isascii() or (_HIRAGANA.fullmatch(part) and not is_a_word) else 2
            if len(part) >= shortest and part[-1].isalnum():
                yield from (part, unvoiced(part), part.replace("-", ""))


def _unknown_joined(tokens: Sequence[Token], shown: str) -> list[Token]:
    """An unknown word is one token, along with any known character that it only seems to hold, as 大丈夫 holds 大."""
    joined: list[Token] = []
    for token, following in zip(tokens, (*tokens[1:], None), strict=False):
        touches = bool(joined) and joined[-1].role == UNKNOWN and joined[-1].end == token.start
        word = token.word
        if len(word.typed) == 1 and word.typed.isalpha() and word.role != "postposition":
            opens = following is not None and following.role == UNKNOWN and following.start == token.end
            is_kana = bool(_HIRAGANA.match(word.typed))
            beside = shown[token.start - 1] * (touches and not is_kana) + shown[token.end : token.end + opens]
            # Where the script changes, a verb or a choice is still itself: あわせて歌も, 引くか待機.
            stands_out = word.role in ("verb", "alternative") and is_kana != bool(_HIRAGANA.fullmatch(beside))
            if beside and not (stands_out or (word.value == "end" and not opens)):
                word = Word(UNKNOWN)
        if word.role == UNKNOWN or (touches and word.typed == "ー"):
            start = joined.pop().start if touches else token.start
            token = Token((Word(UNKNOWN, typed=shown[start : token.end], tags=word.tags),), start, token.end)
        joined.append(token)
    return joined


def _unlisted(text: str) -> Word:
    """An emoji only ends a thought. Those that mean more are in the tables; coloured shapes and arrows are neither."""
    is_emoji = "\U0001f300" <= text <= "\U0001faff" and not "\U0001f7e0" <= text <= "\U0001f8ff"
    return Word("filler", ("end",)) if is_emoji else Word(UNKNOWN)
