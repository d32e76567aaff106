"""Orders as people write them: one reader for every game and language, which never applies a guess.

A game supplies its words as tables (`lexicon.py`), and a subclass of `Reader`, made for one message:

1. The `Lexicon` finds the words of each line. What is plainly chat or a reason is left out (`chat.py`).
2. A line is refused if it has an unknown word, or one of the `DOUBTS`: a negation, a question, a condition and so on.
3. Politeness and articles are dropped, and each preposition or particle becomes the `case` of its noun. So `to C3`
   and `C3へ` are the same word, and a game's grammar need not know the language.
4. `understand` makes the game's own items of the words that are left: those of the game's roles, the `JOINTS`,
   `speaker` (I, my), `self` (me), `pronoun` and `first`. It must account for each, or raise a Refusal. Where a word
   has several meanings it is given each in turn, until it accepts the line or finds it Illegal.
5. `checked` makes a legal plan of all the items. Steps 2 to 5 are in `line_reader.py`.
6. The plan is refused if what was left out could be a part of it (`asides.py`, and `may_add`).
7. After a refusal the message is read again, less what was in doubt and with slips mended. If exactly one legal plan
   comes of that, it is the refusal's `guess`.

An order that ends in free text, which is no list of words, is taken by overriding `read_line`.
"""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, takewhile

from tablepost.languages import LANGUAGES
from tablepost.referee.asides import ORDERING, Aside, Passage, choices, lines_of, passages
from tablepost.referee.chat import ChatFilter
from tablepost.referee.lexicon import UNKNOWN, Token
from tablepost.referee.line_reader import BARRED, Item, LineReader, Plan
from tablepost.referee.orders import MOST_CHARACTERS, evened, typed_lines
from tablepost.referee.refusal import Refusal
from tablepost.referee.roles import CHAT, JOINTS, REASON, SILENT, STOP, VERB, divided
from tablepost.referee.word_table import Word

_MOST_GUESSES = 24
_MOST_GUESSED_WORDS = 150


class Reader(LineReader[Item, Plan]):
    people: Collection[str] = ()  # those of its `things` that can be greeted
    referents: Collection[str] = ()  # those that `it` may stand for
    drops_asides = False  # whether `may_add` can also judge a remark that names something of the game

    def read(self, text: str) -> Plan:
        lines = typed_lines(text)
        scanned = [self.scan(line) for line in lines]
        try:
            return self._plan_less_chat(lines, scanned)
        except Refusal as refusal:
            _, kept = self._less_chat(scanned, drops_unknown=False)
            refusal.guess = self._guess(lines, kept)
            raise

    def pick(self, text: str) -> str:
        """What bears on the game in a free text; nothing if it holds no word of the game."""
        try:
            lines = typed_lines(text)
        except Refusal:
            return text if text.strip("; \n") else ""
        # A semicolon divides orders, so what it divides off is no chat.
        listed = {line for whole in text.splitlines() if whole.strip("; ").count(";") for line in typed_lines(whole)}
        scanned = [[token.tagged(ORDERING) if line in listed else token for token in self.scan(line)] for line in lines]
        unsigned, kept = self._less_chat(scanned, drops_unknown=True)
        if not any(token.role == VERB or token.role in self.things for tokens in kept for token in tokens):
            return ""
        picked = _texts(lines, scanned, kept)
        if (plan := self._attempted(picked)) is None and sum(map(len, kept)) <= _MOST_GUESSED_WORDS:
            orders, plan, is_safe = next(self._less_asides(kept, scanned), ([], None, False))
            picked, plan = (orders, plan) if is_safe else (self._less_idle_asides(kept) or picked, None)
        if plan is not None and self._chat_that_matters(unsigned, kept, plan):
            picked = _texts(lines, scanned, unsigned)
        return "\n".join(picked)[: MOST_CHARACTERS + 1]

    def may_add(self, aside: Aside, plan: Plan) -> bool:
        """Whether the words that we lack in an aside could make it one more order, or change one of the plan's."""
        return aside.may_be_an_order

    def is_others(self, word: Word) -> bool:
        """Whether it names somebody to whom the sender gives no orders."""
        return word.role == "player" and (word.role, word.value) != self.sender

    def _attempted(self, lines: Sequence[str]) -> Plan | None:
        try:
            return self._plan_less_chat(lines, [self.scan(line) for line in lines])
        except Refusal:
            return None

    def _plan_less_chat(self, lines: Sequence[str], scanned: Sequence[Sequence[Token]]) -> Plan:
        if not any(token.role in CHAT or token.may_be((REASON,)) for tokens in scanned for token in tokens):
            return self._plan(lines, scanned)
        unsigned, kept = self._less_chat(scanned, drops_unknown=False)
        plan = self._plan(lines, kept)
        for passage in self._chat_that_matters(unsigned, kept, plan):
            self.typed = lines[passage.line]
            word = min((token.word for token in passage.words), key=lambda word: word.role != UNKNOWN)
            raise self.unknown(word, ()) if word.role == UNKNOWN else self.stray(word)
        return plan

    def _chat_that_matters(
        self, lines: Sequence[Sequence[Token]], kept: Sequence[Sequence[Token]], plan: Plan
    ) -> list[Passage]:
        whole, starts = passages(lines), {(line, token.start) for line, tokens in enumerate(kept) for token in tokens}
        stay = {passage for passage in whole if any((passage.line, token.start) in starts for token in passage.words)}
        chat = (aside for aside in Aside.all(whole, filter(self._bears, stay)) if aside.passage not in stay)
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
        asides = Aside.all(whole, filter(self._bears, whole))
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
        words = aside.remark.words
        return len(words) < 3 and all(token.role == UNKNOWN and self.nearest(token.word.typed) for token in words)

    def _less_chat(
        self, scanned: Sequence[Sequence[Token]], *, drops_unknown: bool
    ) -> tuple[list[Sequence[Token]], list[list[Token]]]:
        """The lines less the writer's name, and less their chat too."""
        chat = ChatFilter(self.things, self.people, self.sender, drops_unknown, self.actors, self.is_others)
        unsigned = chat.unsigned(scanned)
        return unsigned, chat.kept(unsigned)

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
                elif token.role not in BARRED and token.role not in SILENT:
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
