"""A message cut at its punctuation and at such words as `so` and `but`, into pieces that are orders or remarks."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, islice

from tablepost.referee.lexicon import UNKNOWN, Token
from tablepost.referee.orders import evened
from tablepost.referee.roles import DOUBTS, FORGOING, JOINTS, REASON, SILENT, STOP, VERB, divided
from tablepost.referee.word_table import Word

ORDERING = "ordering"  # the tag of a word that makes its sentence sound like an order
DESCRIBING = ("state", "plenty", "praise", "remark")
LEAST_WORDS = 3  # of a remark within an order's sentence; fewer may be a part of the order

_LOOK_AHEAD = 40  # words
_WIDE_STOP = re.compile(r"(?<=[ぁ-鿿])\.")  # which `evened` has narrowed
_KANA = re.compile("[ぁ-ん]")


@dataclass(eq=False, frozen=True)
class Line:
    typed: str
    tokens: list[Token]


_NOWHERE = Line("", [])


@dataclass(eq=False)
class Passage:
    tokens: list[Token]
    line: Line = _NOWHERE
    sentence: int = 0
    explains: int = 0  # 1 if it may be the reason for the next passage, and -1 for the one before
    is_marked: bool = False  # as that reason, by a `so`
    is_greeted: bool = False  # names, as in `Thanks, Ben`

    def has(self, *roles: str) -> bool:
        return any(token.role in roles for token in self.tokens)

    @property
    def said(self) -> list[Word]:
        """Less its punctuation and politeness."""
        return [token.word for token in self.tokens if token.role not in JOINTS and token.role not in SILENT]

    @property
    def tags(self) -> set[str]:
        return {tag for token in self.tokens for tag in token.word.tags}

    @property
    def describes(self) -> bool:
        return self.is_greeted or self.has(*DESCRIBING) or (self.has("auxiliary", "greeting") and not self.has(VERB))

    @property
    def is_plain(self) -> bool:
        """Whether it could be orders just as it stands."""
        return not (self.has(UNKNOWN, REASON, *DOUBTS) or self.describes or (self.is_marked and not self.has(VERB)))

    @property
    def is_a_cry(self) -> bool:
        return self.tokens[-1].word.typed in ("!", ":")

    @property
    def is_a_heading(self) -> bool:
        return self.tokens[-1].word.typed == ":" and not self.is_plain

    def is_object(self, word: Word) -> bool:
        """By its particle, or else by standing after other words."""
        place = [token.word for token in self.tokens].index(word)
        after = [token.word.value for token in self.tokens[place + 1 : place + 2] if token.role == "postposition"]
        follows = place > 0 and self.tokens[place - 1].role in (UNKNOWN, VERB, "preposition", "filler")
        return after in (["object"], ["to"]) or follows

    def is_only(self, roles: Collection[str]) -> bool:
        return [word.role in roles for word in self.said] == [True]

    @property
    def length(self) -> int:
        """In words, or about that in a script with no spaces."""
        typed = (token.word.typed for token in self.tokens if token.role not in JOINTS)
        return sum(len(each.split()) if each.isascii() else (len(each) + 1) // 2 for each in typed)

    def doubts(self) -> Iterator[Word]:
        """Less the か of かわいい and the な of おなか, which are only parts of words that we lack."""
        said = [token for token in self.tokens if token.role not in (*SILENT, *JOINTS)]
        for token, before in zip(said, (None, *said), strict=False):
            is_syllable = _KANA.fullmatch(token.word.typed) and (before.role != VERB if before else not self.has(VERB))
            if not (is_syllable and said[1:] and (token is not said[-1] or token.role == "negation")):
                yield from islice((word for word in token.meanings if word.role in DOUBTS), 1)


def passages(lines: Iterable[Line]) -> list[Passage]:
    found: list[Passage] = []
    sentence = 0
    for line in lines:
        tokens = line.tokens
        found.append(Passage([], line, sentence := sentence + 1))
        for place, token in enumerate(tokens):
            last, word, rest = found[-1], token.word, tokens[place + 1 : place + _LOOK_AHEAD]
            before = found[-2] if not last.tokens and found[1:] and found[-2].sentence == sentence else last  # `, so`
            if (link := _link(token, before, rest)) == "because":
                found.append(Passage([token.taken_as(REASON)], line, sentence, explains=-1))
            elif link == "but" and before.said and before.is_plain:
                found.append(Passage([token], line, sentence))
            elif link:  # `Hurt, so she eats`, `Silly, but I draw`, `一か八かですが`
                before.explains, before.is_marked = 1, link != "but" and bool(before.said)
                found.append(Passage([], line, sentence, explains=-(link == "so" and before.is_marked)))
            elif _is_purpose(token, rest) and last.is_plain:
                found.append(Passage([token], line, sentence, explains=-1))
            elif word.role == "bold":
                found.append(Passage([], line, sentence := sentence + 1))
            elif word.role == "comma" and before is not last and before.tokens and before.tokens[-1].word.typed == ")":
                before.tokens.append(token)
            elif last.tokens or (word.role != "comma" and (word.typed != "?" or not place)):
                last.tokens.append(token)
                if word.role == STOP or word.typed.endswith("?") or word.value == "end":
                    found.append(Passage([], line, sentence := sentence + 1))
                elif _ends_passage(word) or is_dash(tokens, place) or last.is_a_heading:
                    found.append(Passage([], line, sentence))
    return [passage for passage in found if any(token.role not in JOINTS for token in passage.tokens)]


def _ends_passage(word: Word) -> bool:
    return word.role == "comma" or word.value == "pause" or (word.verb_last and FORGOING in (word.value, *word.tags))


def _link(token: Token, before: Passage, rest: Sequence[Token]) -> str:
    """The kind of `reason` word that it is here, if any."""
    is_small = token.role in (REASON, "filler", "postposition", *DOUBTS)  # and so nobody's name
    link = next((word.value for word in token.meanings if word.role == REASON and is_small), "")
    if link == "linking" and before.said:  # から also means `from`
        is_contrast = "contrast" in token.word.tags and token.role != "postposition" and not before.is_plain
        is_sure = is_contrast or (
            before.tokens[-1].role in ("state", "plenty", "praise") and token.word.value == "from"
        )
        is_paused = rest and (is_sure or rest[0].role == "comma" or rest[0].start > token.end)
        follows_noun = token.role == "postposition" and before.is_plain and not before.has(VERB)
        return link if is_paused and not follows_noun else ""
    return "" if link == "but" and not _opens_a_clause(rest) else link


def _opens_a_clause(rest: Sequence[Token]) -> bool:
    """Unlike the end of `anything but the heart`."""
    return any(token.role in (VERB, "auxiliary", "speaker") for token in divided(rest)[0]) if rest else False


def _is_purpose(token: Token, rest: Sequence[Token]) -> bool:
    """`to get it off Ibis`"""
    is_to = token.role == "preposition" and token.word.typed.isalpha() and token.word.value == "to"
    return is_to and bool(rest) and rest[0].role == UNKNOWN and Passage(divided(rest)[0]).length >= LEAST_WORDS


def is_dash(tokens: Sequence[Token], place: int) -> bool:
    token = tokens[place]
    return not token.word.typed.strip("-—") and 0 < place < len(tokens) - 1 and tokens[place - 1].end < token.start


def as_lines(kept: Iterable[Passage]) -> list[str]:
    """As they were typed. Where the end of a sentence has been left out, the line ends."""
    lines: list[str] = []
    for line, group in groupby(kept, lambda passage: passage.line):
        pieces = list(group)
        if [token for passage in pieces for token in passage.tokens] == line.tokens:
            lines.append(line.typed)
            continue
        shown, end = evened(line.typed), 0
        for last, passage in zip([None, *pieces], pieces, strict=False):
            if not last or (last.sentence != passage.sentence and last.tokens[-1].role != STOP):
                lines.append("")
            for token in passage.tokens:
                gap = shown[end : token.start] * (token is not passage.tokens[0]) or " " * (end != token.start)
                text = shown[token.start : token.end]
                lines[-1] += gap + (text if token.word.typed in text else token.word.typed)  # unless it was put in
                end = token.end
    return [_WIDE_STOP.sub("。", line).strip() for line in lines]
