"""Steps 2 to 5 of `reader.py`: from the known words of each line to a legal plan, with no word left out."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import cache
from itertools import islice, product
from typing import Any, Generic, NamedTuple, TypeVar

from tablepost.errors import excerpt
from tablepost.markup.words import Phrase
from tablepost.referee.asides import less_epithets, less_numbering, signed_apart
from tablepost.referee.context import context_of
from tablepost.referee.lexicon import UNKNOWN, Lexicon, Token
from tablepost.referee.orders import evened
from tablepost.referee.passages import ORDERING, Passage
from tablepost.referee.refusal import Ambiguous, Reason, Refusal, Unreadable
from tablepost.referee.roles import DOUBTS, JOINTS, REASON, SILENT, STOP, VERB, divided, ordinal
from tablepost.referee.word_table import NAME, TERM, Word

Item = TypeVar("Item")
Plan = TypeVar("Plan")

MOST_WORDS = 200  # of a line
_MOST_READINGS = 64  # of a line whose words have several meanings
_MOST_REFUSED_LINES = 20
_NUMBERED = r"(?:[0-9]{1,2}[.)] ?|\([0-9]{1,2}\) ?|[0-9] |[①-⑳] ?)(?=\D)"
_BARE_NUMBER = re.compile("[0-9]{1,2}")
_SENDER = ("self", "speaker")
_LINE_END = Token((Word(STOP),), 0, 0)
BARRED = DOUBTS | {UNKNOWN, REASON, "praise", "remark", "introduction", "state", "plenty"}


class ReadLine(NamedTuple, Generic[Item]):
    typed: str
    items: Sequence[Item]
    refusal: Refusal | None = None


class _Vague(Unreadable):
    """Says less than the refusal of another reading of the line would."""


class LineReader(ABC, Generic[Item, Plan]):
    things: Collection[str]  # the roles of the game's nouns
    actors: Collection[str] = ()  # those of them that carry orders out
    people: Collection[str] = ()  # those that can be greeted
    referents: Collection[str] = ()  # those that `it` may stand for
    described: Collection[str] = ()  # those whose names are so exact that a word to describe them adds nothing
    vague: Collection[str] = ()  # the roles and verbs with which a remark may sum up any orders
    joins_lines = False  # whether lines that are refused one by one are tried as one line
    list_marker = re.compile(rf"(?:[-*•] |・ ?)(?:{_NUMBERED})?|{_NUMBERED}")

    def __init__(self, lexicon: Lexicon, seat: object) -> None:
        self.lexicon = lexicon
        self.sender = ("player", str(seat))  # the role and value of the sender's own name
        self.typed = ""  # the line being read
        self.is_last = True  # of the lines that name anything
        self.nearest = cache(self._nearest)
        self._attempt: int | None = None
        self._most_choices = 1

    @abstractmethod
    def understand(self, words: list[Word], before: Sequence[Item]) -> Sequence[Item]:
        """What one line asks for, after the lines that asked for `before`."""

    @abstractmethod
    def checked(self, lines: Sequence[ReadLine[Item]]) -> Plan:
        """Raises a Refusal if any line has one, or if the rules forbid the whole."""

    @abstractmethod
    def written(self, plan: Plan, lang: str) -> str:
        """Plain orders that would be read as this plan."""

    def unknown(self, word: Word, line: Sequence[Word]) -> Refusal:
        meant = self.nearest(word.typed)
        what = "unknown" if word.role == UNKNOWN else "stray"  # a word of chat, such as `tomorrow`
        instead = Phrase("referee.instead.meant", word=meant) if meant else Phrase("referee.instead.reword")
        return self.unreadable(Phrase(f"referee.unread.{what}", word=excerpt(word.typed)), instead)

    @property
    def guessing(self) -> bool:
        """While this is so, `understand` may be bold: what it reads is only offered."""
        return self._attempt is not None

    def scan(self, line: str) -> list[Token]:
        """Less its bullet or number, if it is one of a list."""
        tokens = context_of(self.lexicon.table).settled(less_numbering(self.lexicon.scan(line)), self.kinds)
        tokens = less_epithets(signed_apart(tokens, self.sender), self.described, self.nearest)
        marker = self.list_marker.match(evened(line))
        if not marker and tokens[1:] and tokens[0].role == UNKNOWN:
            marker = _BARE_NUMBER.fullmatch(tokens[0].word.typed)
        if marker and not (tokens[0].role in self.things and tokens[0].word.rank <= NAME):
            return [token.tagged(ORDERING) for token in tokens if token.end > marker.end()]
        return tokens

    def read_line(self, tokens: Sequence[Token], before: Sequence[Item]) -> Sequence[Item]:
        if len(tokens) > MOST_WORDS:
            raise self.too_long()
        refusals: list[Refusal] = []
        hopeless = any(all(word.role in BARRED for word in token.meanings) for token in tokens)
        for reading in islice(product(*(token.meanings for token in tokens)), 1 if hopeless else _MOST_READINGS):
            try:
                words = self._content(reading)
                return self.understand(words, before) if any(word.role not in JOINTS for word in words) else ()
            except (Unreadable, Ambiguous) as refusal:
                refusals.append(refusal)
        raise min(refusals, key=lambda refusal: isinstance(refusal, _Vague))

    def one(
        self,
        choices: Sequence[str],
        what: Phrase,
        instead: Phrase | None = None,
        rule: str | None = None,
        *,
        sure: bool = True,
    ) -> str:
        """The only choice. Of several, or if it is not `sure`, each is tried for a guess, and the line is refused."""
        if len(choices) == 1 and sure:
            return choices[0]
        if self._attempt is None or not choices:
            raise (Ambiguous if len(choices) > 1 and sure else Unreadable)(Reason(what, rule, self.typed, instead))
        self._most_choices = max(self._most_choices, len(choices))
        return choices[self._attempt % len(choices)]

    def unreadable(self, what: Phrase, instead: Phrase | None = None, rule: str | None = None) -> Unreadable:
        return Unreadable(Reason(what, rule, self.typed, instead))

    def too_long(self) -> Unreadable:
        return self.unreadable(Phrase("referee.unread.long_line", most=MOST_WORDS))

    def stray(self, word: Word, instead: Phrase | None = None) -> Refusal:
        """For a known word that has no place in the order."""
        what = Phrase("referee.unread.stray", word=excerpt(word.typed))
        return _Vague(Reason(what, None, self.typed, instead or Phrase("referee.instead.reword")))

    def _nearest(self, typed: str) -> str | None:
        """The name or word of the game for which this is most likely a slip."""
        from difflib import get_close_matches

        if len(typed) < 3 and typed.isascii() and typed.isalpha():
            return None
        meanings, _ = self.lexicon.table.starting(first := typed.casefold()[0])
        known = {word: word for word in meanings if self.is_own(meanings[word][0])}
        for name in self.lexicon.names:
            if name.rank <= TERM:
                known |= {part.casefold(): part for part in (*name.text.split(), name.text)}
        digits = list(filter(str.isdigit, typed))  # `M12` is no slip for `M11`
        alike = [word for word in known if word.startswith(first) and abs(len(word) - len(typed)) < 2]
        alike = [word for word in alike if list(filter(str.isdigit, word)) == digits]
        close = get_close_matches(typed.casefold(), alike, n=1, cutoff=0.74)
        return known[close[0]] if close and close[0] != typed.casefold() else None

    def is_own(self, word: Word) -> bool:
        """Whether it is a word of the game."""
        return word.role == VERB or word.role in self.things

    def bears(self, passage: Passage) -> bool:
        return passage.has(VERB, "self", *self.things)

    def obeys(self, word: Word) -> bool:
        """Whether it names one of the `actors` to which the sender can give orders."""
        return False

    def is_others(self, word: Word) -> bool:
        """Whether it names somebody to whom the sender gives no orders."""
        return word.role == "player" and (word.role, word.value) != self.sender

    def kinds(self, word: Word) -> list[str]:
        """The terms of `context` rules that fit it in this game and position."""
        is_thing = self.is_own(word) and not (self.obeys(word) or self.is_others(word))
        found = {"thing": is_thing, "noun": is_thing and word.role != VERB, "actor": word.role in self.actors}
        return [term for term, fits in found.items() if fits]

    def _plan(self, lines: Sequence[str], scanned: Sequence[Sequence[Token]]) -> Plan:
        try:
            return self._plan_by_lines(lines, scanned)
        except Refusal:
            if self.joins_lines and len(lines) > 1:
                with suppress(Refusal):
                    whole = [token for tokens in scanned for token in (*tokens, _LINE_END)]
                    return self._plan_by_lines(["; ".join(lines)], [whole])
            raise

    def _plan_by_lines(self, lines: Sequence[str], scanned: Sequence[Sequence[Token]]) -> Plan:
        read: list[ReadLine[Item]] = []
        before: list[Item] = []
        refused = 0
        last = next((at for at in range(len(scanned) - 1, 0, -1) if self.bears(Passage(list(scanned[at])))), 0)
        for place, (self.typed, tokens) in enumerate(zip(lines, scanned, strict=True)):
            self.is_last = place >= last
            try:
                if items := self.read_line(tokens, before):
                    read.append(ReadLine(self.typed, items))
                    before += items
            except Refusal as refusal:
                read.append(ReadLine(self.typed, (), refusal))
                if (refused := refused + 1) >= (1 if self.guessing else _MOST_REFUSED_LINES):
                    break
        if not read:
            raise Unreadable.because(Phrase("referee.refusal.empty"))
        return self.checked(read)

    def _content(self, reading: Sequence[Word]) -> list[Word]:
        """Steps 2 and 3."""
        if barred := [word for word in reading if word.role in BARRED]:
            word = min(barred, key=lambda word: (word.role not in DOUBTS, word.role != UNKNOWN))
            if word.role not in DOUBTS:
                is_known = self.guessing or word.role in (REASON, "introduction", "state", "plenty")
                raise _Vague(*self.stray(word).reasons) if is_known else self.unknown(word, reading)
            what = Phrase(f"referee.unread.{word.role}", word=excerpt(word.typed))
            raise self.unreadable(what, Phrase(f"referee.instead.{word.role}"))
        self._require_sequence(reading)
        words: list[Word] = []
        case = ""
        for place, word in enumerate(reading):
            if word.role == "preposition":
                case = case if case in ("near", "from") else word.value
            elif word.role == "postposition":
                if words and words[-1].role not in JOINTS and (not words[-1].postposed or word.value == "near"):
                    if words[-1].case == "to" and words[1:] and words[-1].role != words[-2].role:
                        words.insert(-1, Word("then"))  # the arrow of `G7→小2を攻撃`
                    words[-1] = words[-1]._replace(case=word.value, postposed=True)
            elif word.role in ("auxiliary", "greeting"):
                self._require_verb(reading, place)
            elif word.role not in SILENT:
                words.append(word._replace(case=case) if case else word)
                case = case if word.role == "speaker" else ""
        return words

    def _require_sequence(self, reading: Sequence[Word]) -> None:
        """Orders are read from left to right, which `Ben second, me first` and `1番目と3番目は佐藤` are not."""
        last, between = 0, 0
        for word in reading:
            place = ordinal(word)
            if place and last and max(place, last) > 1 and not 0 < place - last <= between:
                raise self.stray(word)
            last, between = (place, 0) if place else (last, between + (self.is_own(word) or word.role in _SENDER))

    def _require_verb(self, reading: Sequence[Word], place: int) -> None:
        """`I have the star` forgets nothing, and `Thanks, Ben` calls nobody."""
        is_greeting = reading[place].role == "greeting"
        if reading[place].value == "be" and not place:  # a question, with no question mark
            raise self.stray(reading[place])
        if reading[place].value == "be" and any(word.role == VERB for word in divided(reading[:place])[-1]):
            return  # `My move is C3`
        first, *others = divided(reading[place:])
        if is_greeting and others and first[-1].role != STOP and not any(map(self.is_own, first)):
            first = others[0]
        if not is_greeting and others and first[-1].role == "and" and first[1].role in self.actors:
            first = others[0]  # `have Otter and Serval eat`
        if all(word.role != VERB for word in first) and (not is_greeting or any(map(self.is_own, first))):
            raise self.stray(reading[place])


AnyReader = LineReader[Any, Any]
