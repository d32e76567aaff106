"""Orders as people write them: one reader for every game and language, which never applies a guess.

A game supplies its words as tables (`lexicon.py`), and a subclass of `Reader`, made for one message:

1. The `Lexicon` finds the words of each line. What is plainly chat or a reason is left out (`chat.py`).
2. A line is refused if it has an unknown word, or one of the `DOUBTS`: a negation, a question, a condition and so on.
3. Politeness and articles are dropped, and each preposition or particle becomes the `case` of its noun. So `to C3`
   and `C3へ` are the same word, and a game's grammar need not know the language.
4. `understand` makes the game's own items of the words that are left: those of the game's roles, the `JOINTS`,
   `speaker` (I, my), `self` (me), `pronoun` and `first`. It must account for each, or raise a Refusal. Where a word
   has several meanings it is given each in turn, until it accepts the line or finds it Illegal.
5. `checked` makes a legal plan of all the items.
6. After a refusal the message is read again, less what was in doubt and with slips mended. If exactly one legal plan
   comes of that, it is the refusal's `guess`.

An order that ends in free text, which is no list of words, is taken by overriding `read_line`.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, pairwise, product, takewhile
from typing import Generic, NamedTuple, TypeVar

from tablepost.errors import excerpt
from tablepost.languages import LANGUAGES
from tablepost.markup.words import Phrase
from tablepost.referee.asides import ORDERING, Aside, Passage, choices, is_dash, lines_of, passages
from tablepost.referee.chat import ChatFilter
from tablepost.referee.lexicon import UNKNOWN, Lexicon, Token
from tablepost.referee.orders import MOST_CHARACTERS, evened, typed_lines
from tablepost.referee.politeness import as_statements
from tablepost.referee.refusal import Ambiguous, Reason, Refusal, Unreadable
from tablepost.referee.roles import CHAT, DOUBTS, JOINTS, REASON, SILENT, STOP, VERB, divided
from tablepost.referee.word_table import NAME, TERM, Word

Item = TypeVar("Item")
Plan = TypeVar("Plan")

MOST_WORDS = 200  # of a line
_MOST_READINGS = 64  # of a line whose words have several meanings
_MOST_REFUSED_LINES = 20
_MOST_GUESSES = 24
_MOST_GUESSED_WORDS = 150
_LIST_MARKER = re.compile(r"[-*•] |・|(?:[0-9]{1,2}[.)] ?|\([0-9]{1,2}\) ?|[0-9] |[①-⑳] ?)(?=\D)")
_BARE_NUMBER = re.compile("[0-9]{1,2}")
_SENDER = ("self", "speaker")
_LINE_END = Token((Word(STOP),), 0, 0)
_BARRED = DOUBTS | {UNKNOWN, REASON, "praise", "remark", "introduction", "state", "plenty"}


class ReadLine(NamedTuple, Generic[Item]):
    typed: str
    items: Sequence[Item]
    refusal: Refusal | None = None


class _Vague(Unreadable):
    """Says less than the refusal of another reading of the line would."""


class Reader(ABC, Generic[Item, Plan]):
    things: Collection[str]  # the roles of the game's nouns
    people: Collection[str] = ()  # those of them that can be greeted
    actors: Collection[str] = ()  # those of them that carry orders out
    referents: Collection[str] = ()  # those of them that `it` may stand for
    drops_asides = False  # whether `may_add` can also judge a remark that names something of the game
    joins_lines = False  # whether lines that are refused one by one are tried as one line

    def __init__(self, lexicon: Lexicon, seat: object) -> None:
        self.lexicon = lexicon
        self.sender = ("player", str(seat))  # the role and value of the sender's own name
        self.typed = ""  # the line being read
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
        instead = Phrase("referee.instead.meant", word=meant) if meant else Phrase("referee.instead.reword")
        return self.unreadable(Phrase("referee.unread.unknown", word=excerpt(word.typed)), instead)

    @property
    def guessing(self) -> bool:
        """While this is so, `understand` may be bold: what it reads is only offered."""
        return self._attempt is not None

    def read(self, text: str) -> Plan:
        lines = typed_lines(text)
        scanned = [self.scan(line) for line in lines]
        try:
            return self._plan_less_chat(lines, scanned)
        except Refusal as refusal:
            refusal.guess = self._guess(lines, self._chat(False).kept(self._chat(False).unsigned(scanned)))
            raise

    def pick(self, text: str) -> str:
        """What bears on the game in a free text; nothing if it holds no word of the game."""
        try:
            lines = typed_lines(text)
        except Refusal:
            return text if text.strip("; \n") else ""
        scanned = [self.scan(line) for line in lines]
        unsigned = self._chat(True).unsigned(scanned)
        kept = self._chat(True).kept(unsigned)
        if not any(token.role == VERB or token.role in self.things for tokens in kept for token in tokens):
            return ""
        picked = _texts(lines, scanned, kept)
        if (plan := self._attempted(picked)) is None and sum(map(len, kept)) <= _MOST_GUESSED_WORDS:
            orders, plan, is_safe = next(self._less_asides(kept, scanned), ([], None, False))
            picked, plan = (orders, plan) if is_safe else (self._less_idle_asides(kept) or picked, None)
        if plan is not None and self._chat_that_matters(unsigned, kept, plan):
            picked = _texts(lines, scanned, unsigned)
        return "\n".join(picked)[: MOST_CHARACTERS + 1]

    def scan(self, line: str) -> list[Token]:
        """Less its bullet or number, if it is one of a list. The dash of `Hi - …` leads nowhere, so it is a comma."""
        tokens = self.lexicon.scan(line).copy()
        for place, (last, token) in enumerate(pairwise(tokens), 1):
            if last.role in CHAT and (is_dash(tokens, place) or token.word.typed == ":"):
                tokens[place] = token.taken_as("comma")
        tokens = as_statements(tokens)
        marker = _LIST_MARKER.match(evened(line))
        if not marker and tokens[1:] and tokens[0].role == UNKNOWN:
            marker = _BARE_NUMBER.fullmatch(tokens[0].word.typed)
        if marker and not (tokens[0].role in self.things and tokens[0].word.rank <= NAME):
            return [token.tagged(ORDERING) for token in tokens if token.end > marker.end()]
        return tokens

    def may_add(self, aside: Aside, plan: Plan) -> bool:
        """Whether the words that we lack in an aside could make it one more order, or change one of the plan's."""
        return aside.may_be_an_order

    def is_others(self, word: Word) -> bool:
        """Whether it names somebody to whom the sender gives no orders."""
        return word.role == "player" and (word.role, word.value) != self.sender

    def read_line(self, tokens: Sequence[Token], before: Sequence[Item]) -> Sequence[Item]:
        if len(tokens) > MOST_WORDS:
            raise self.unreadable(Phrase("referee.unread.long_line", most=MOST_WORDS))
        refusals: list[Refusal] = []
        hopeless = any(all(word.role in _BARRED for word in token.meanings) for token in tokens)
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

    def stray(self, word: Word, instead: Phrase | None = None) -> Refusal:
        """For a known word that has no place in the order."""
        what = Phrase("referee.unread.stray", word=excerpt(word.typed))
        return _Vague(Reason(what, None, self.typed, instead or Phrase("referee.instead.reword")))

    def nearest(self, typed: str) -> str | None:
        """The name or word of the game for which this is most likely a slip."""
        from difflib import get_close_matches

        if len(typed) < 3 and typed.isascii() and typed.isalpha():
            return None
        meanings, _ = self.lexicon.table.starting(first := typed.casefold()[0])
        known = {word: word for word in meanings if self._is_own(meanings[word][0])}
        for name in self.lexicon.names:
            if name.rank <= TERM:
                known |= {part.casefold(): part for part in (*name.text.split(), name.text)}
        digits = list(filter(str.isdigit, typed))  # `M12` is no slip for `M11`
        alike = [word for word in known if word.startswith(first) and abs(len(word) - len(typed)) < 2]
        alike = [word for word in alike if list(filter(str.isdigit, word)) == digits]
        close = get_close_matches(typed.casefold(), alike, n=1, cutoff=0.74)
        return known[close[0]] if close and close[0] != typed.casefold() else None

    def _attempted(self, lines: Sequence[str]) -> Plan | None:
        try:
            return self._plan_less_chat(lines, [self.scan(line) for line in lines])
        except Refusal:
            return None

    def _plan_less_chat(self, lines: Sequence[str], scanned: Sequence[Sequence[Token]]) -> Plan:
        if not any(token.role in CHAT or token.may_be((REASON,)) for tokens in scanned for token in tokens):
            return self._plan(lines, scanned)
        unsigned = self._chat(False).unsigned(scanned)
        plan = self._plan(lines, kept := self._chat(False).kept(unsigned))
        for passage in self._chat_that_matters(unsigned, kept, plan):
            self.typed = lines[passage.line]
            word = min((token.word for token in passage.words), key=lambda word: word.role != UNKNOWN)
            raise self.unknown(word, ()) if word.role == UNKNOWN else self.stray(word)
        return plan

    def _chat_that_matters(
        self, lines: Sequence[Sequence[Token]], kept: Sequence[Sequence[Token]], plan: Plan
    ) -> list[Passage]:
        whole = passages(lines)
        asides = Aside.all(whole, [passage for passage in whole if passage.is_in(kept) and self._bears(passage)])
        chat = (aside for aside in asides if not aside.passage.is_in(kept))
        return [aside.passage for aside in chat if self._is_slip(aside) or self.may_add(aside, plan)]

    def _less_asides(
        self, kept: Sequence[Sequence[Token]], scanned: Sequence[Sequence[Token]]
    ) -> Iterator[tuple[list[str], Plan, bool]]:
        """Legal orders that are left without the asides, and whether those are safe to leave out."""
        whole = passages(kept)
        for chosen in choices(whole, (*self.people, *self.referents)):
            orders = [passage for passage in chosen if self._bears(passage)]
            for lines in self._with_antecedents(chosen, scanned) if orders else ():
                if (plan := self._attempted(lines)) is not None:
                    asides = Aside.all([each for each in whole if each in orders or each not in chosen], orders)
                    yield lines, plan, self.drops_asides and not any(self._matters(aside, plan) for aside in asides)
                    return

    def _less_idle_asides(self, kept: Sequence[Sequence[Token]]) -> list[str] | None:
        """So that a refusal names what is wrong with the orders, and not a word of the chat before them."""
        whole = passages(kept)
        asides = Aside.all(whole, list(filter(self._bears, whole)))
        idle = [
            each.passage for each in asides if each.precedes and each.passage.is_aside and not self._holds_back(each)
        ]
        rest = [_joined(line) for line in lines_of([passage for passage in whole if passage not in idle])]
        return rest if idle and self._attempted(rest) is None else None

    def _with_antecedents(self, chosen: Sequence[Passage], scanned: Sequence[Sequence[Token]]) -> Iterator[list[str]]:
        """The lines as they are; and with their first `it` spelt out, if only one thing was named before it."""
        lines = lines_of(chosen)
        yield [_joined(line) for line in lines]
        pronouns = ((passage, token) for passage in chosen for token in passage.tokens if token.role == "pronoun")
        for passage, pronoun in islice(pronouns, 1):
            earlier = [*chain(*scanned[: passage.line]), *takewhile(pronoun.__ne__, scanned[passage.line])]
            others = (token for token in earlier if not any(token in each.tokens for each in chosen))
            named = {token.word.values: token for token in others if token.role in self.referents}
            if len(named) == 1:
                [thing] = named.values()
                noun = pronoun._replace(meanings=thing.meanings)
                yield [_joined([noun if token is pronoun else token for token in line]) for line in lines]

    def _bears(self, passage: Passage) -> bool:
        return passage.has(VERB, "self", *self.things)

    def _holds_back(self, aside: Aside) -> bool:
        words = [token.word for token in aside.passage.tokens if self._is_own(token.word)]
        return aside.holds_back(
            is_on_the_orders=bool(words)
            and not self.is_others(words[0])
            and (aside.passage.has(VERB) or not aside.precedes),
            names_somebody=any(self.is_others(token.word) for token in aside.sentence),
        )

    def _matters(self, aside: Aside, plan: Plan) -> bool:
        return self._is_slip(aside) or self._holds_back(aside) or self.may_add(aside, plan)

    def _is_slip(self, aside: Aside) -> bool:
        words = aside.passage.words
        return len(words) < 3 and all(token.role == UNKNOWN and self.nearest(token.word.typed) for token in words)

    def _chat(self, drops_unknown: bool) -> ChatFilter:
        return ChatFilter(self.things, self.people, self.sender, drops_unknown, self.actors, self.is_others)

    def _is_own(self, word: Word) -> bool:
        return word.role == VERB or word.role in self.things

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
        for self.typed, tokens in zip(lines, scanned, strict=True):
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
        if barred := [word for word in reading if word.role in _BARRED]:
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
            place = (
                1 if word.role == "first" else int(word.value) if word.role == "then" and word.value.isdigit() else 0
            )
            if place and last and max(place, last) > 1 and not 0 < place - last <= between:
                raise self.stray(word)
            last, between = (place, 0) if place else (last, between + (self._is_own(word) or word.role in _SENDER))

    def _require_verb(self, reading: Sequence[Word], place: int) -> None:
        """`I have the star` forgets nothing, and `Thanks, Ben` calls nobody."""
        is_greeting = reading[place].role == "greeting"
        if reading[place].value == "be" and not place:  # a question, with no question mark
            raise self.stray(reading[place])
        if reading[place].value == "be" and any(word.role == VERB for word in divided(reading[:place])[-1]):
            return  # `My move is C3`
        first, *others = divided(reading[place:])
        if is_greeting and others and first[-1].role != STOP and not any(map(self._is_own, first)):
            first = others[0]
        if not is_greeting and others and first[-1].role == "and" and first[1].role in self.actors:
            first = others[0]  # `have Otter and Serval eat`
        if all(word.role != VERB for word in first) and (not is_greeting or any(map(self._is_own, first))):
            raise self.stray(reading[place])

    def _guess(self, lines: Sequence[str], scanned: Sequence[Sequence[Token]]) -> dict[str, str] | None:
        if sum(map(len, scanned)) > _MOST_GUESSED_WORDS:
            return None
        sentences = [sentence for tokens in scanned for sentence in divided(tokens, (STOP,))]
        if any(self._takes_back(sentence) for sentence in sentences):
            return None
        for mending in (True, False):
            hopeful = [list(self._undoubted(tokens, mending)) for tokens in scanned]
            plans: list[Plan] = []
            self._attempt, self._most_choices = 0, 1
            while self._attempt < self._most_choices <= _MOST_GUESSES:
                with suppress(Refusal):
                    plans.append(self._plan(lines, hopeful))
                self._attempt += 1
            self._attempt = None
            if plans and all(plan == plans[0] for plan in plans):
                return {lang: self.written(plans[0], lang) for lang in LANGUAGES}
            if not any(token.role == UNKNOWN for tokens in scanned for token in tokens):
                break
        rests = (plan for _, plan, _ in self._less_asides(scanned, scanned))
        return next(({lang: self.written(plan, lang) for lang in LANGUAGES} for plan in rests if plan), None)

    def _takes_back(self, sentence: Sequence[Token]) -> bool:
        """Whether it may deny any part of the message, and not only something that it names."""
        return any(
            token.role == "retraction"
            or (token.role == "negation" and not any(self._is_own(each.word) for each in part))
            for part in divided(sentence)
            for token in part
        )

    def _undoubted(self, tokens: Sequence[Token], mending: bool) -> Iterator[Token]:
        """The line less what is denied, its conditions, its second choices, and its unknown words."""
        for sentence in divided(tokens, (STOP,)):
            kept: list[Token] = []
            for part in divided(sentence, ("comma",)):
                cut = next((token for token in part if token.role in ("negation", "condition", "alternative")), None)
                if cut is None:
                    kept += part
                elif cut.role == "negation" and cut.word.verb_last:
                    kept = []
                elif cut.role == "negation":
                    break
                elif cut.role == "condition" and cut.word.verb_last:
                    kept += part[part.index(cut) + 1 :]
                else:
                    kept += [*part[: part.index(cut)], *(token for token in part[-1:] if token.role in JOINTS)]
            if any(token.role == "negation" for token in kept):
                continue
            for token in kept:
                if token.role == UNKNOWN and mending and (meant := self.nearest(token.word.typed)):
                    yield from self.lexicon.scan(meant)
                elif token.role not in _BARRED and token.role not in SILENT:
                    yield token


def _texts(lines: Sequence[str], scanned: Sequence[Sequence[Token]], kept: Sequence[Sequence[Token]]) -> list[str]:
    return [
        line if len(tokens) == len(whole) else _text_of(tokens, whole, evened(line))
        for line, whole, tokens in zip(lines, scanned, kept, strict=True)
        if tokens
    ]


def _text_of(kept: Sequence[Token], whole: Sequence[Token], line: str) -> str:
    """The runs of a line that are kept."""
    starts, is_open = {token.start for token in kept}, False
    runs: list[tuple[int, int]] = []
    for token in whole:
        if token.start in starts:
            runs.append((runs.pop()[0] if is_open else token.start, token.end))
        is_open = token.start in starts
    return " ".join(line[start:end] for start, end in runs)


def _joined(tokens: Sequence[Token]) -> str:
    pairs = zip(tokens, (None, *tokens), strict=False)
    return "".join(" " * bool(last and last.end != token.start) + token.word.typed for token, last in pairs)
