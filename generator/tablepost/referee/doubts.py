"""Whether a negation, question, condition or hedge in a remark is about the orders beside it."""

from collections.abc import Iterator

from tablepost.referee.lexicon import UNKNOWN
from tablepost.referee.line_reader import AnyReader
from tablepost.referee.passages import DESCRIBING, ORDERING, Passage
from tablepost.referee.remarks import Remark
from tablepost.referee.roles import CHAT, STOP, VERB, divided
from tablepost.referee.word_table import Word

_GRAVE = ("retraction", "condition", "hedge")  # chat seldom has these, so they count whatever they seem to be about
_WEAK = ("weak", "backward")


class Doubts:
    """Before the orders, a mild doubt is on another matter if it has words of its own: `No time to lose! Draw`."""

    def __init__(self, remark: Remark, reader: AnyReader) -> None:
        self.remark, self.reader = remark, reader
        self.passage, self.sentence = passage, sentence = remark.passage, remark.sentence
        self.named = [word for word in sentence.said if reader.is_own(word)]
        self.is_bare = not sentence.has(UNKNOWN, *DESCRIBING)
        self.asks = sentence.tokens[-1].word.typed == "?"
        self.repeats = any(word.role == VERB and remark.repeats(word) for word in passage.said)
        self.points = "these_orders" in sentence.tags and not passage.has("remark")
        asks_leave = self.asks and sentence.has("speaker", "self") and "open" not in sentence.tags
        self.is_on_orders = self.is_bare or self.repeats or asks_leave

    def hold(self) -> bool:
        doubts = (doubt for doubt in self.passage.doubts() if not any(self._signs_of_chat(doubt)))
        return any(map(self._holds, doubts)) or self._is_of_another_turn()

    def _signs_of_chat(self, doubt: Word) -> Iterator[bool]:
        remark, passage, sentence, is_others = self.remark, self.passage, self.sentence, self.reader.is_others
        stands_apart = not (remark.beside or self.points)
        is_said_first = stands_apart and remark.precedes and sentence.tokens[-1].role == STOP
        if "holding" in doubt.tags and (sentence.is_a_cry or remark.is_chat):  # `Hang on, Ibis!`
            yield [is_others(word) for word in sentence.said[1:] if word.role not in CHAT] == [True]
        if "telling" in doubt.tags:  # `Bear can have the small one`
            yield is_others(passage.said[0]) and not (self.points or self.asks)
        if "likelihood" in doubt.tags and "outcome" in sentence.tags:  # `Maybe they'll all miss`
            yield stands_apart and not self.asks and all(word.role in self.reader.people for word in self.named)
        if is_said_first and doubt.role in ("question", "alternative", "condition"):  # `8点とれたら十分！`
            last = sentence.said[-1]
            yield last.verb_last and last.role in ("question", "alternative", *DESCRIBING) and not self.repeats
        if is_said_first and doubt.role == "condition" and not (self._is_open(doubt) or self.is_on_orders):
            # `この歳になりますと、忘れっぽくて。`
            yield passage.tokens[-1].role == "comma" and Passage(divided(sentence.tokens)[-1]).has(UNKNOWN)

    def _holds(self, doubt: Word) -> bool:
        remark, is_weak = self.remark, doubt.value in _WEAK
        is_grave = doubt.role in _GRAVE and not is_weak and doubt.value != "mild"
        if remark.is_reason:
            return (self.is_bare and doubt.role == "condition") if remark.precedes else (is_grave or self.asks)
        if is_grave or not remark.precedes or ((self.points or self._is_open(doubt)) and not is_weak):
            return True
        if remark.beside:
            return self.is_on_orders or doubt.role not in ("negation", "retraction")
        is_of_other_things = self.named and not any(word.role == VERB or remark.repeats(word) for word in self.named)
        if doubt.role == "negation" and is_of_other_things and not self.asks:  # `Not the triangle again!`
            return False
        return doubt.role == "condition" and doubt in self.passage.said[:1] if is_weak else self.is_on_orders

    def _is_open(self, doubt: Word) -> bool:
        """A condition that its own sentence does not finish."""
        return doubt.role == "condition" and (doubt in self.sentence.said[-1:] or ORDERING in self.sentence.tags)

    def _is_of_another_turn(self) -> bool:
        """`Last turn: draw` and `Draw. That was yesterday`, but not `Next turn I'll eat` or `Sorry Ben, next turn`"""
        remark, passage = self.remark, self.passage
        has_its_own = passage.has(VERB) or any(map(self.reader.is_others, self.sentence.said))
        is_for_later = "next_turn" in passage.tags and not has_its_own
        is_dated = "other_time" in passage.tags and not (remark.is_reason or passage.has("greeting", "praise"))
        return is_dated and bool(remark.beside or is_for_later or {"pointing", "these_orders"} & passage.tags)
