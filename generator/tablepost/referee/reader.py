"""Orders as people write them: one reader for every game and language, which never applies a guess.

A game supplies its words as tables (`lexicon.py`), and a subclass of `Reader`, made for one message:

1. The `Lexicon` finds the words of each line. The message is cut into `passages.py`, and `candidates.py` offers
   those that may be the orders. The others are remarks.
2. A line is refused if it has an unknown word, or one of the `DOUBTS`: a negation, a question, a condition and so on.
3. Politeness and articles are dropped, and each preposition or particle becomes the `case` of its noun. So `to C3`
   and `C3へ` are the same word, and a game's grammar need not know the language.
4. `understand` makes the game's own items of the words that are left: those of the game's roles, the `JOINTS`,
   `speaker` (I, my), `self` (me), `pronoun` and `first`. It must account for each, or raise a Refusal. Where a word
   has several meanings it is given each in turn, until it accepts the line or finds it Illegal.
5. `checked` makes a legal plan of all the items. Steps 2 to 5 are in `line_reader.py`.
6. The plan is refused if a remark could hold it back (`doubts.py`) or be a part of it (`remarks.py`, `may_add`).
7. After a refusal the message is read again, less what was in doubt and with slips mended. If exactly one legal plan
   comes of that, it is the refusal's `guess`.

An order that ends in free text, which is no list of words, is taken by overriding `read_line`.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from tablepost.languages import FALLBACK, LANGUAGES
from tablepost.referee.candidates import MOST_RETRIED_WORDS, candidates, is_signed, mark_greeted, spellings, unsigned
from tablepost.referee.doubts import Doubts
from tablepost.referee.lexicon import UNKNOWN, Token
from tablepost.referee.line_reader import BARRED, MOST_WORDS, Item, LineReader, Plan
from tablepost.referee.orders import typed_lines
from tablepost.referee.passages import ORDERING, Line, Passage, as_lines, passages
from tablepost.referee.refusal import Refusal
from tablepost.referee.remarks import Remark, remarks
from tablepost.referee.roles import CHAT, JOINTS, REASON, SILENT, STOP, VERB, divided

_MOST_GUESSES = 24
_MOST_SLIPS = 4  # words, of a sentence with none that we know


class Reader(LineReader[Item, Plan]):
    def read(self, text: str) -> Plan:
        whole = typed_lines(text)
        lines, plan, doubted = whole, None, list[Remark]()
        if any(token.may_be((*CHAT, REASON, "introduction")) for line in lines for token in self.scan(line)):
            lines, plan, doubted = self._less_remarks(text, is_free=False)
        if plan is not None and not doubted:
            return plan
        scanned = [self.scan(line) for line in lines]
        try:
            is_vague = plan is None and lines != whole  # for want of its remarks, if it is legal after all
            plan = self._plan(lines, scanned)
            if is_vague:
                plan = self._plan(whole, [self.scan(line) for line in whole])
            for remark in doubted:
                self.typed = " ".join(as_lines([remark.passage]))
                raise self.stray(remark.passage.said[0])
        except Refusal as refusal:
            refusal.guess = self._guess(lines, scanned)
            raise
        return plan

    def pick(self, text: str) -> str:
        """What bears on the game in a free text; nothing if it is only chat."""
        try:
            lines, plan, doubted = self._less_remarks(text, is_free=True)
        except Refusal:
            return text if text.strip("; \n") else ""
        if plan is None or doubted:
            with suppress(Refusal):
                self.read("\n".join(lines))
                return text  # since the doubt shows only in the whole
        return "\n".join(lines)

    def may_add(self, remark: Remark, plan: Plan) -> bool:
        """Whether the plan has room for what a remark names, so that it may be an order in words that we lack."""
        passage = remark.passage
        is_idle = (
            (remark.is_chat or remark.is_reason)
            and passage.describes
            and not passage.has("preposition", "postposition")
        )
        return remark.sounds_like_an_order or (self.bears(passage) and not is_idle)

    def _less_remarks(self, text: str, *, is_free: bool) -> tuple[list[str], Plan | None, list[Remark]]:
        """The lines to be read, the plan of their orders, and the remarks that are left in them because they matter.

        Unless the text `is_free`, every remark matters that is not plainly chat or a reason.
        """
        lines = typed_lines(text)
        # What a semicolon divides off, or a postscript adds, is likelier an order than chat.
        listed = {line for whole in text.splitlines() if whole.strip("; ").count(";") for line in typed_lines(whole)}
        listed |= {line for line in lines if any(token.role == "postscript" for token in self.scan(line))}
        scanned = [
            Line(line, [each.tagged(ORDERING) if line in listed else each for each in self.scan(line)])
            for line in lines
        ]
        whole = passages(unsigned(self, scanned) if is_free else scanned)
        if max(Counter(each.sentence for each in whole).values(), default=0) > MOST_WORDS:
            raise self.too_long()  # since each remark is weighed against all of its sentence
        chosen, said, plan = self._orders_among(whole)
        plain = [] if plan is None else self.lexicon.scan(self.written(plan, FALLBACK).replace("\n", " "))
        doubted = [
            remark
            for remark in (
                remarks(whole, chosen, plain, is_signed=is_signed(self, whole)) if chosen or not is_free else ()
            )
            if not (is_free or remark.is_chat or remark.is_reason)
            or (not remark.forgoes(self) and (remark.matters(self) or Doubts(remark, self).hold()))
            or (plan is not None and self.may_add(remark, plan))
        ]
        if plan is not None and not doubted:
            return said, plan, []
        kept = {*chosen, *(remark.passage for remark in doubted)}
        return as_lines(each for each in whole if each in kept), plan, doubted

    def _orders_among(self, whole: Sequence[Passage]) -> tuple[list[Passage], list[str], Plan | None]:
        """The first candidate that is legal, or else the last; with its lines and its plan."""
        mark_greeted(self, whole)
        for chosen in candidates(self, whole):
            for lines in spellings(self, whole, chosen):
                with suppress(Refusal):
                    return chosen, lines, self._plan(lines, [self.scan(line) for line in lines])
        return chosen, [], None

    def _guess(self, lines: Sequence[str], scanned: Sequence[Sequence[Token]]) -> dict[str, str] | None:
        if sum(map(len, scanned)) > MOST_RETRIED_WORDS:
            return None
        sentences = [sentence for tokens in scanned for sentence in divided(tokens, (STOP,))]
        # What comes before the orders takes none of them back: `I meant draw`, `Never again! Draw`.
        start = next((at for at, each in enumerate(sentences) if any(token.role == VERB for token in each)), 0)
        said = sentences[start:]
        if said and "restating" in said[0][0].word.tags:
            said[0] = said[0][1:]
        if any(map(self._takes_back, said)):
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
        *_, rest = self._orders_among(passages(map(Line, lines, map(list, scanned))))
        return {lang: self.written(rest, lang) for lang in LANGUAGES} if rest else None

    def _takes_back(self, sentence: Sequence[Token]) -> bool:
        """Whether it may deny any part of the message, and not only something that it names."""
        return any(
            token.role == "retraction"
            or (token.role == "negation" and not any(self.is_own(each.word) for each in part))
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
            # In chat, some word is always near one of ours.
            is_chat = len(kept) > _MOST_SLIPS and not any(self.is_own(token.word) for token in kept)
            for token in kept:
                if token.role == UNKNOWN and mending and not is_chat and (meant := self.nearest(token.word.typed)):
                    yield from self.lexicon.scan(meant)
                elif token.role not in BARRED and token.role not in SILENT:
                    yield token
