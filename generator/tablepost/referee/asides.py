"""The remarks that stand beside orders, in words that no table could hold: `Hang on Mia! Lion feeds Serval`.

A message is cut into passages at its punctuation and at such words as `so` and `but`. Those that cannot be orders are
asides. They are left out only if the rest is legal, and if none of them could hold it back or add to it.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, groupby, islice

from tablepost.referee.lexicon import UNKNOWN, Token
from tablepost.referee.roles import CHAT, DOUBTS, JOINTS, REASON, SILENT, STOP, VERB, divided
from tablepost.referee.word_table import Word

ORDERING = "ordering"  # the tag of a word that makes its sentence sound like an order

_DESCRIBING = ("state", "plenty", "praise", "remark")
_BETWEEN_NAMES = ("filler", "preposition", "postposition", "first")
_KANA = re.compile("[ぁ-ん]")
_LEAST_WORDS = 3  # of an aside within an order's sentence; fewer may be a part of the order
_MOST_OPTIONAL = 4


@dataclass(eq=False)
class Passage:
    line: int
    sentence: int
    tokens: list[Token] = field(default_factory=list)
    explains: int = 0  # 1 if it may be the reason for the next passage, and -1 for the one before
    marker: Sequence[Token] = ()  # the `so` or `because`

    def has(self, *roles: str) -> bool:
        return any(token.role in roles for token in self.tokens)

    @property
    def words(self) -> list[Token]:
        return [token for token in self.tokens if token.role not in JOINTS]

    @property
    def tags(self) -> set[str]:
        return {tag for token in self.tokens for tag in token.word.tags}

    @property
    def describes(self) -> bool:
        return self.has(*_DESCRIBING, "auxiliary", "greeting")

    @property
    def is_aside(self) -> bool:
        return self.has(UNKNOWN, *DOUBTS, *_DESCRIBING) or (self.describes and not self.has(VERB))

    @property
    def is_a_cry(self) -> bool:
        return self.tokens[-1].word.typed in ("!", ":")

    def is_only(self, roles: Collection[str]) -> bool:
        return [token.role in roles for token in self.words if token.role not in SILENT] == [True]

    def is_object(self, word: Word) -> bool:
        """By its particle, or else by standing after other words."""
        place = [token.word for token in self.tokens].index(word)
        after = [token.word.value for token in self.tokens[place + 1 : place + 2] if token.role == "postposition"]
        follows = place > 0 and self.tokens[place - 1].role in (UNKNOWN, "preposition", "filler")
        return after in (["object"], ["to"]) or follows

    @property
    def length(self) -> int:
        """In words, or about that in a script with no spaces."""
        typed = (token.word.typed for token in self.words)
        return sum(len(each.split()) if each.isascii() else (len(each) + 1) // 2 for each in typed)

    def doubts(self) -> Iterator[Word]:
        """Less the か of かわいい and the な of おなか, which are only parts of words that we lack."""
        said = [token for token in self.tokens if token.role not in (*SILENT, *JOINTS)]
        for token, before in zip(said, (None, *said), strict=False):
            is_syllable = _KANA.fullmatch(token.word.typed) and (before.role != VERB if before else not self.has(VERB))
            if not (is_syllable and said[1:] and (token is not said[-1] or token.role == "negation")):
                yield from islice((word for word in token.meanings if word.role in DOUBTS), 1)


def passages(lines: Sequence[Sequence[Token]]) -> list[Passage]:
    found: list[Passage] = []
    sentence = 0
    for line, tokens in enumerate(lines):
        found.append(Passage(line, sentence := sentence + 1))
        for place, token in enumerate(tokens):
            last, word, rest = found[-1], token.word, tokens[place + 1 :]
            if token.may_be((REASON,)) and not last.words and found[1:] and found[-2].sentence == sentence:
                last = found[-2]  # `, so`
            is_paused = bool(rest) and (rest[0].role == "comma" or rest[0].start > token.end)
            if (link := _link(token, last, is_paused=is_paused)) in ("so", "linking"):
                last.explains, last.marker = 1, [token]
                found.append(Passage(line, sentence, explains=-(link == "so")))
            elif link == "because":
                found.append(Passage(line, sentence, explains=-1, marker=[token]))
            elif (link == "but" and _opens_a_clause(rest)) or (_is_purpose(token, rest) and not last.is_aside):
                last.explains = 1 if link == "but" and last.is_aside else last.explains  # `Silly, but I draw`
                found.append(Passage(line, sentence, [token] * (last.explains < 1), -(link != "but")))
            elif (last := found[-1]).tokens or word.role != "comma":
                last.tokens.append(token)
                if word.role == STOP or word.typed == "?" or word.value == "end":
                    found.append(Passage(line, sentence := sentence + 1))
                elif word.role == "comma" or word.value == "pause" or is_dash(tokens, place) or _is_heading(last):
                    found.append(Passage(line, sentence))
    return [passage for passage in found if passage.words]


def _link(token: Token, passage: Passage, *, is_paused: bool) -> str:
    link = next((word.value for word in token.meanings if word.role == REASON), "")
    follows_noun = token.role == "postposition" and not (passage.is_aside or passage.has(VERB))
    return "" if not passage.words or (link == "linking" and (follows_noun or not is_paused)) else link


def _opens_a_clause(rest: Sequence[Token]) -> bool:
    """Unlike the end of `anything but the heart`."""
    return any(token.role == VERB for token in divided(rest)[0][1:]) if rest else False


def _is_purpose(token: Token, rest: Sequence[Token]) -> bool:
    """`to get it off Ibis`"""
    is_to = token.role == "preposition" and token.word.typed.isalpha() and token.word.value == "to"
    return is_to and bool(rest) and rest[0].role == UNKNOWN and Passage(0, 0, divided(rest)[0]).length >= _LEAST_WORDS


def _is_heading(passage: Passage) -> bool:
    return passage.tokens[-1].word.typed == ":" and passage.has(UNKNOWN)


def is_dash(tokens: Sequence[Token], place: int) -> bool:
    token = tokens[place]
    return not token.word.typed.strip("-—") and 0 < place < len(tokens) - 1 and tokens[place - 1].end < token.start


def is_a_roll_call(sentence: Sequence[Token]) -> bool:
    """A list of names, which we may not know: `Ben. Me. Cho.`, `ハナ、トム、わたし`, `ゆき→おれ`."""
    if any(token.role in ("auxiliary", "state", *CHAT) for token in sentence):
        return False
    parts = [Passage(0, 0, part) for part in divided(sentence, (*JOINTS, "preposition"))]
    said = [[token.role for token in part.words if token.role not in _BETWEEN_NAMES] for part in parts]
    return ["self"] in said or (len(list(filter(None, said))) > 1 and all(len(roles) < 2 for roles in said))


def choices(whole: Sequence[Passage], names: Collection[str]) -> Iterator[list[Passage]]:
    """What might be the orders, with the most left in first: a reason, a cry or a lone name may be in known words."""
    plain = [each for each in whole if not each.is_aside and (each.has(VERB) or not each.marker)]
    summary = [each for each in whole if each.sentence == whole[0].sentence]  # `Going for the big one.`
    optional = [
        place
        for place, each in enumerate(plain)
        if each.marker or each.is_a_cry or each.is_only(names) or [each] == summary
    ]
    del optional[_MOST_OPTIONAL:]
    for count in range(len(optional) + 1):
        for left_out in combinations(optional, count):
            if kept := [passage for place, passage in enumerate(plain) if place not in left_out]:
                yield kept


def lines_of(kept: Sequence[Passage]) -> list[list[Token]]:
    """A sentence to a line, as what divided two of them may have gone with an aside."""
    sentences = groupby(kept, lambda passage: passage.sentence)
    return [[token for passage in sentence for token in passage.tokens] for _, sentence in sentences]


@dataclass
class Aside:
    """A passage that is left out, and where it stands among those that are kept."""

    passage: Passage
    sentence: Sequence[Token]
    precedes: bool  # all of the orders
    follows: bool  # all of them
    is_inside: bool  # an order's sentence
    is_reason: bool
    is_by_a_noun: bool  # the orders in its sentence have no verb, so it may be what that sentence is about
    is_result: bool  # of such orders, which may then be only its reason: `I've one circle, so that stays`

    @classmethod
    def all(cls, whole: Sequence[Passage], orders: Iterable[Passage]) -> Iterator["Aside"]:
        kept = set(orders)
        places = [place for place, passage in enumerate(whole) if passage in kept] or [0]
        for _, group in groupby(enumerate(whole), lambda each: each[1].sentence):
            parts = dict(group)
            sentence = [token for passage in parts.values() for token in passage.tokens]
            alongside = [place for place, passage in parts.items() if passage in kept]
            nouns = [] if any(whole[each].has(VERB) for each in alongside) else alongside
            for place in sorted(parts.keys() - alongside):
                passage = whole[place]
                yield cls(
                    passage,
                    sentence,
                    precedes=place < places[0],
                    follows=place > places[-1],
                    is_inside=bool(alongside),
                    is_reason=any((each - place) * passage.explains > 0 for each in alongside),
                    is_by_a_noun=any(whole[each].has("player") or each > place for each in nouns),
                    is_result=passage.explains < 0 and not passage.marker and bool(nouns),
                )

    @property
    def remark(self) -> Passage:
        """Its whole sentence, unless that also holds an order."""
        return self.passage if self.is_inside else Passage(0, 0, list(self.sentence))

    @property
    def is_one_word(self) -> bool:
        """And a full stop, as in `Ben. Me. Chochan.`"""
        return [token.role == UNKNOWN or token.word.typed for token in self.sentence] == [True, "."]

    @property
    def may_be_an_order(self) -> bool:
        """By its place and its small words, whatever those that we lack may mean."""
        passage = self.passage
        if not passage.has(UNKNOWN):
            return False
        tags = self.remark.tags
        goes_on = passage.tokens[0].role == "and" or passage.has("then", "first")
        if not self.precedes and (ORDERING in tags or goes_on or self.is_one_word):
            return True
        if self.is_inside and not (self.precedes or self.follows or self.is_reason):
            return True
        if self.is_reason or passage.has(*CHAT):
            return self.is_reason and not (self.precedes or passage.marker or passage.has(*CHAT))
        said = [token.word for token in passage.words if token.role not in SILENT]
        # A phrase that leans on an order: `With the pointy bits`, `丘へ`, `歌声も`.
        leans = said[-1].role == "postposition" or (said[0].role, said[0].value) == ("preposition", "with")
        if not self.precedes:
            is_among = self.is_inside or not self.follows
            return is_among or leans or passage.has(VERB) or "subject" in tags
        is_sent = any(word.value == "to" for word in (said if passage.has(VERB) or len(said) < 4 else said[-1:]))
        is_part = self.is_inside and not (passage.describes or passage.has("player"))  # `Unarmed, she attacks`
        is_order = ORDERING in tags or is_part or (is_sent and not passage.is_a_cry)
        return is_order and not passage.has("state")

    def holds_back(self, *, is_on_the_orders: bool, names_somebody: bool) -> bool:
        """Whether it may doubt the orders, or be a piece of one."""
        passage, words = self.passage, self.passage.words
        for doubt in passage.doubts():
            role, is_weak = doubt.role, doubt.value == "weak"
            if self.is_reason:
                holds = (
                    role == "condition"
                    and not is_weak
                    and not (self.precedes and passage.marker and passage.marker[0].role == REASON)
                )
                holds = holds or (not self.precedes and role in ("question", "retraction"))
            elif doubt.value == "backward":
                holds = self.is_inside or not self.precedes
            elif is_weak and role == "retraction":
                holds = not (self.precedes or names_somebody)
            elif is_weak:
                holds = is_on_the_orders or (self.is_inside and role == "condition")
            elif self.precedes and role in ("negation", "alternative", "question"):
                is_bare = (
                    all(token.role not in (UNKNOWN, *_DESCRIBING) for token in self.sentence) and not names_somebody
                )
                holds = is_on_the_orders or is_bare or (self.is_inside and role == "question")
            else:
                holds = True
            if holds:
                return True
        if self.is_reason:
            return self.is_result
        if (_is_heading(passage) and not passage.describes) or self.is_by_a_noun:
            return True  # `Tip for Mia: …`, `I love it, the heart`
        is_short = words[0].role == "preposition" or passage.length < _LEAST_WORDS - self.precedes
        is_piece = self.is_inside and passage.has(UNKNOWN) and is_short
        goes_on = passage.tokens[0].role in ("and", "then") and not self.precedes
        return (is_piece or goes_on) and not (names_somebody or passage.describes)
