"""The muster's grammar. A unit is its name, its kind and its purchases, in any order; verbs say little."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Generic, NamedTuple

from tablepost.errors import excerpt
from tablepost.games.friends.data.model import MOST_ENTRIES_OF_A_UNIT
from tablepost.games.friends.orders.muster_words import MusterWords
from tablepost.markup.words import Phrase
from tablepost.referee.lexicon import UNKNOWN, Token
from tablepost.referee.line_reader import Plan, ReadLine
from tablepost.referee.passages import LEAST_WORDS
from tablepost.referee.reader import Reader
from tablepost.referee.refusal import Refusal
from tablepost.referee.remarks import Remark
from tablepost.referee.roles import CHAT, JOINTS, VERB, divided
from tablepost.referee.word_table import PART, Word

_AS = "as"  # the case of a line that gives a ready-made unit another name
_FIELDS = {"name": "name", "kind": "kind", "unit": "like"}
_NUMBERS = ("count", "figure")
_IDLE = (*JOINTS, VERB, "speaker", "self", "pronoun", "first", "price")


def say(key: str, /, **arguments: object) -> Phrase:
    return Phrase(f"friends_muster.{key}", **arguments)


@dataclass
class Draft:
    """One unit of a list."""

    typed: str
    name: str = ""
    like: str = ""  # the id of the ready-made unit that is taken
    kind: str = ""
    has: list[str] = field(default_factory=list)

    def is_meant_by(self, word: Word) -> bool:
        is_taken_again = word.role == "unit" and word.value == self.like and not (self.name or word.case == _AS)
        return is_taken_again or (word.role == "name" and word.value == self.name)

    def is_ended_by(self, word: Word) -> bool:
        """Whether the word begins the next unit."""
        if word.role == "name":
            return bool(self.name or (self.like and word.case != _AS))
        if word.role == "kind":
            return bool(self.like or (self.kind and (self.has or self.kind != word.value)))
        return word.role == "unit" and bool(self.like or self.name or self.has)


def _may_describe(entry: Word, part: Sequence[Word]) -> bool:
    """Another purchase, as in `美声の歌` and `体力は爪で`."""
    has_company = entry.case or sum(word.role == "entry" for word in part) > 1
    return (entry.postposed and entry.case == "of") or (entry.rank == PART and entry.verb_last and bool(has_company))


class Judge(NamedTuple, Generic[Plan]):
    checked: Callable[[Sequence[Draft]], Plan]
    written: Callable[[Plan, str], str]


class ListReader(Reader[Word, Plan]):
    things = ("name", "kind", "unit", "entry", "player", "among")
    people = ("player",)
    referents = described = ("unit",)
    vague = ("kind", "build", "take", "name")
    list_marker = re.compile(r"(?:[-*•] |・ ?)?[0-9]{1,2}[.):] ?(?=\D)|[-*•] |[・①-⑳] ?")  # `2 buns` has none

    def __init__(self, known: MusterWords, judge: Judge[Plan], text: str, seat: object, players: Sequence[str]) -> None:
        super().__init__(known.lexicon(text, players), seat)
        self._known, self._judge = known, judge

    def written(self, plan: Plan, lang: str) -> str:
        return self._judge.written(plan, lang)

    def scan(self, line: str) -> list[Token]:
        return list(map(self._settled, super().scan(line)))

    def understand(self, words: list[Word], before: Sequence[Word]) -> Sequence[Word]:
        """Names, kinds and ready-made units, and an entry for each purchase."""
        items: list[Word] = []
        counted: dict[str, bool] = {}  # whether the unit's last mention of each entry gave a number
        for part in divided(words):
            said = [word for word in part if word.role not in _IDLE and (word.role, word.value) != self.sender]
            counts = self._counts(said)
            for place, word in enumerate(said):
                if word.role == "entry" and not self._is_said_twice(word, said[:place]):
                    # `three buns: 2 plain, 1 curry`
                    is_a_sum = word.value in counted and (counted[word.value] or place in counts)
                    if is_a_sum or _may_describe(word, said):
                        raise self.stray(word)
                    counted[word.value] = place in counts
                    items += self._bought(word, counts.get(place))
                elif word.role in ("name", "kind") or (word.role == "unit" and word.case not in ("of", "from", "near")):
                    items.append(word._replace(values=(self._only(word),)))
                    counted.clear()
                elif word.role not in ("entry", *_NUMBERS) and not (word.role == "each" and len(counted) > 1):
                    raise self.stray(word)
        is_renaming = any("renaming" in word.tags for word in words)
        return [word._replace(case=_AS * is_renaming) for word in items]

    def checked(self, lines: Sequence[ReadLine[Word]]) -> Plan:
        if refusals := [line.refusal for line in lines if line.refusal]:
            raise type(refusals[0])(*(refusal.reasons[0] for refusal in refusals))
        drafts = self._drafts(lines)
        for draft in drafts:
            self.typed = draft.typed
            if draft.like and (draft.has or draft.kind not in ("", self._known.ready[draft.like].kind)):
                raise self.unreadable(say("as_it_is", name=draft.like), say("how"), "F56")
            if not (draft.like or draft.name):
                raise self.unreadable(say("no_name"), say("how"), "F56")
            if len(draft.has) > MOST_ENTRIES_OF_A_UNIT:
                raise self._too_many()
        return self._judge.checked(drafts)

    def unknown(self, word: Word, line: Sequence[Word]) -> Refusal:
        [reason] = super().unknown(word, line).reasons
        return self.unreadable(reason.what, reason.instead if self.nearest(word.typed) else say("how"))

    def stray(self, word: Word, instead: Phrase | None = None) -> Refusal:
        return super().stray(word, instead or say("how"))

    def may_add(self, remark: Remark, plan: Plan) -> bool:
        """A list has room for any unit, and a build for any purchase: even one that we do not know."""
        passage, builds = remark.passage, remark.orders.has("entry", "name")
        new = {word.role for word in passage.said if self.is_own(word) and not remark.repeats(word)}
        forgoes = remark.forgoes(self)
        if remark.is_reason or (forgoes and (builds or "unit" in new)):
            return False
        most = {self._known.entries[word.value].most for word in passage.said if word.value in self._known.entries}
        if remark.precedes and most == {1} and not (remark.beside or new & {"entry", "name", "unit"}):
            return False  # `A hare has to jump.`, before a list that has Jump
        if builds and (passage.has("entry", *_NUMBERS) or "name" in new):
            return not (passage.describes and not new & {"entry", "name"})
        is_unclear = passage.has(UNKNOWN) and not passage.has(*CHAT)
        is_listed = remark.beside and not remark.follows
        is_an_item = builds and not remark.precedes and passage.length < LEAST_WORDS and (is_unclear or is_listed)
        return bool(is_an_item) or ("unit" in new and not passage.describes) or forgoes

    def _too_many(self) -> Refusal:
        return self.unreadable(say("many_entries", most=MOST_ENTRIES_OF_A_UNIT), rule="F6")

    def _settled(self, token: Token) -> Token:
        """A name is nothing else, and `ran` is no Ranger."""
        if token.role == "name":
            return token._replace(meanings=token.meanings[:1])
        typed = token.word.typed.casefold()
        is_a_piece = (
            token.word.rank == PART and typed.isascii() and not {*re.findall(r"\w+", typed)} <= self._known.whole_words
        )
        return token.taken_as(UNKNOWN) if is_a_piece else token

    def _is_said_twice(self, word: Word, before: Sequence[Word]) -> bool:
        """`paper plane` and `decoy`"""
        entry = self._known.entries.get(word.value)
        return bool(entry and entry.most == 1 and before and before[-1].values == word.values)

    def _only(self, word: Word) -> str:
        names = [self._known.entries[each].name if each in self._known.entries else each for each in word.values]
        return self.one(word.values, Phrase("friends_orders.unread.which", word=excerpt(word.typed), names=names))

    def _counts(self, said: Sequence[Word]) -> dict[int, int]:
        """By the place of the entry. A number between two goes with the one that can be bought so often."""
        counts: dict[int, int] = {}
        is_shared = any(word.role == "each" for word in said)
        for place, word in enumerate(said):
            if word.role not in _NUMBERS:
                continue
            number = int(re.sub(r"\D", "", word.value))
            near = (place - 1, place + 1, place - 2 * (said[place - 1].role in _NUMBERS))
            beside = {at: self._known.entries.get(said[at].value) for at in near if 0 <= at < len(said)}
            entries = {at: entry for at, entry in beside.items() if entry and said[at].role == "entry"}
            prices = {entry.mp * times for at, entry in entries.items() for times in (1, counts.get(at, 1))}
            if word.role == "figure" and number in prices:
                continue
            free = sorted((at for at in entries if at not in counts), key=lambda at: entries[at].most < number)
            if number > MOST_ENTRIES_OF_A_UNIT and word.role == "count":
                raise self._too_many()
            if number != 1 and (not free or is_shared or not number or (word.role == "figure" and number > 9)):
                raise self.stray(word)
            if number > 1:
                counts[free[0]] = number
        return counts

    def _bought(self, word: Word, count: int | None) -> list[Word]:
        ids = self._only(word).split()
        if any(each not in self._known.entries for each in ids):
            raise self.stray(word)
        if count is None and "plural" in word.tags:
            self.one(ids, say("how_many", name=excerpt(word.typed)), sure=False)
        return [word._replace(values=(each,)) for each in ids if not self._known.entries[each].innate] * (count or 1)

    def _drafts(self, lines: Sequence[ReadLine[Word]]) -> list[Draft]:
        drafts = [now := Draft(lines[0].typed)]
        for line in lines:
            for word in line.items:
                if named := next((each for each in drafts if each.is_meant_by(word)), None):
                    now = named
                    continue
                if now.is_ended_by(word):
                    drafts.append(now := Draft(line.typed))
                if word.role == "entry":
                    now.has.append(word.value)
                else:
                    setattr(now, _FIELDS[word.role], word.value)
        ready = self._known.ready
        said_twice = [
            each
            for last, each in pairwise(drafts)
            if each == Draft(each.typed, kind=ready[last.like].kind if last.like else last.kind)
        ]
        return [each for each in drafts if each not in said_twice]
