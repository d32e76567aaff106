"""Whether a remark beside the orders can be left out: `Hang on Mia! Lion feeds Serval`.

No table holds all the words of chat, so a remark is judged by its place, its small words and what it names.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, groupby

from tablepost.referee.lexicon import UNKNOWN, Token
from tablepost.referee.line_reader import AnyReader
from tablepost.referee.passages import LEAST_WORDS, ORDERING, Passage
from tablepost.referee.roles import CHAT, DOUBTS, FORGOING, JOINTS, REASON, VERB
from tablepost.referee.word_table import Word


@dataclass
class Remark:
    passage: Passage
    sentence: Passage  # less any orders
    beside: Sequence[Passage]  # the orders in that sentence
    orders: Passage  # all of them, as typed
    ordered: set[str]  # the values of their words
    precedes: bool  # all of the orders
    leads: bool  # to them, with no other remark between
    follows: bool  # all of them
    is_reason: bool  # for an order beside it

    def matters(self, reader: AnyReader) -> bool:
        """Whether it may be a part of the orders, in any game. A game's `may_add` knows of more."""
        words = [token.word for token in self.passage.tokens if token.role not in JOINTS]
        is_short = len(words) < LEAST_WORDS and (self.beside or len(self.sentence.said) < LEAST_WORDS)
        is_a_slip = is_short and all(word.role == UNKNOWN and reader.nearest(word.typed) for word in words)
        is_to_another = self.leads and self.sentence.is_only(reader.people) and not self.is_chat  # `Cho, eat a bun`
        is_one_more = self.sounds_like_an_order and not self.precedes
        return is_a_slip or is_to_another or is_one_more or self._is_a_piece or self._says_more(reader)

    def forgoes(self, reader: AnyReader) -> bool:
        """Whether it only names one thing that the orders do without: `The bun can wait`, `No charge this time`."""
        passage = self.passage
        is_of_means = not self.follows and not passage.has(*reader.referents)
        doubts = [word.value == FORGOING or (is_of_means and FORGOING in word.tags) for word in passage.doubts()]
        words = [token.word for token in passage.tokens if not token.may_be(DOUBTS)]
        things = [word for word in words if reader.is_own(word) or "spent" in word.tags]
        allies = [word for word in passage.said[:1] if word.role in reader.actors]  # `Serval can wait`
        allies += [word for word in passage.said[-1:] if reader.actors and self.precedes and reader.is_others(word)]
        things = [word for word in things if not reader.is_others(word)] or allies
        things[1:] = (word for word in things[1:] if word.role not in reader.vague)
        if not (doubts and all(doubts) and len(things) == 1) or passage.has(UNKNOWN):
            return False
        return not (self.repeats(things[0]) or reader.obeys(things[0]))

    def repeats(self, word: Word) -> bool:
        return any(value and self.ordered.issuperset(value.split()) for value in word.values)

    @property
    def is_chat(self) -> bool:
        return self.passage.is_greeted or self.sentence.has(*CHAT)

    @property
    def is_one_word(self) -> bool:
        """And a full stop, as in `Ben. Me. Chochan.`"""
        return [token.role == UNKNOWN or token.word.typed for token in self.sentence.tokens] == [True, "."]

    @property
    def sounds_like_an_order(self) -> bool:
        """Whatever the words that we lack may mean: `Birdie too, please`, `then the pointy bits`, `丘へ`."""
        passage, said = self.passage, self.passage.said
        if not passage.has(UNKNOWN) or passage.has(*CHAT) or self.is_reason:
            return False
        if self.precedes:
            return any(ORDERING in each.word.tags and each.role not in CHAT for each in self.sentence.tokens)
        is_an_initial = len(said[0].typed) == 1 and said[0].typed.isascii()
        is_a_name = self.is_one_word and not is_an_initial
        goes_on = passage.tokens[0].role == "and" or passage.has("then", "first", VERB) or is_a_name
        leans = said[-1].role == "postposition" or (said[0].role, said[0].value) == ("preposition", "with")
        return not self.follows or goes_on or leans or bool({ORDERING, "subject"} & self.sentence.tags)

    @property
    def _is_a_piece(self) -> bool:
        """Of an order's own sentence: `Unarmed, she attacks`, `I love it, the heart`, `Tip for Mia: draw`."""
        passage = self.passage
        # `…, I need the points`, `…, nobody's having my dragon`, `…, it only has 1 HP`
        has_subject = passage.said[0].role == "speaker" or passage.has("auxiliary", "state") or "is" in passage.tags
        is_a_sentence = self.follows and has_subject and passage.length > LEAST_WORDS
        if self.is_reason or is_a_sentence or passage.has(*CHAT) or passage.is_greeted:
            return False
        if self.beside and not any(each.has(VERB) for each in self.beside):
            return True
        is_close = self.beside and (passage.length < LEAST_WORDS or not self.precedes)
        return bool(is_close or passage.is_a_heading) and passage.has(UNKNOWN) and not passage.describes

    def _says_more(self, reader: AnyReader) -> bool:
        """Whether it names what the orders do not: after them, or in words that would be orders if they were legal."""
        passage = self.passage
        named = [word for word in passage.said if reader.is_own(word)]
        new = [word for word in named if not self.repeats(word) and {word.role, word.value}.isdisjoint(reader.vague)]
        if self.precedes and "aiming" in passage.tags:  # `Off to rescue Moose.`
            new = [word for word in new if "aiming" not in word.tags and not reader.is_others(word)]
        if self.is_reason:
            return not self.precedes and any(word.role == VERB for word in new)
        if passage.is_plain:
            is_a_cry = self.precedes and passage.tokens[-1].word.typed == "!"  # `That circle! I forget the heart`
            is_idle = is_a_cry and self.orders.has(VERB) and not passage.has(VERB)
            return bool(new) and not (is_idle or passage.is_only(reader.people))
        describes = passage.has("praise", "state") and not passage.has(VERB)
        is_idle = self.precedes or describes or "other_time" in passage.tags or any(map(reader.is_others, named[:1]))
        return not is_idle and any(word.role not in reader.people for word in new)


def remarks(
    whole: Sequence[Passage], chosen: Collection[Passage], plain: Sequence[Token], *, is_signed: bool
) -> Iterator[Remark]:
    """What is not `chosen` as the orders. `plain` is how the referee would write those."""
    orders = {passage for passage in chosen if passage.said}
    places = [place for place, passage in enumerate(whole) if passage in orders] or [0]
    if places[1:] and is_signed and whole[places[-1]] is whole[-1]:
        del places[-1]
    leading = max((each.sentence for each in whole[: places[0]] if each.said), default=None)
    typed = Passage([token for passage in chosen if passage.said for token in passage.tokens])
    ordered = {part for token in chain(plain, typed.tokens) for part in token.word.value.split()}
    for _, group in groupby(enumerate(whole), lambda each: each[1].sentence):
        others = dict(group)
        kept = {place: others.pop(place) for place in list(others) if whole[place] in orders}
        beside, sentence = list(kept.values()), Passage([token for each in others.values() for token in each.tokens])
        has_verb = any(each.has(VERB) for each in beside)
        for place, passage in others.items():
            # What follows `so` is the point of its sentence, unless the order before it has a verb.
            is_point = passage.explains < 0 and not (passage.has(REASON) or has_verb)
            is_reason = not is_point and any((each - place) * passage.explains > 0 for each in kept)
            is_reason |= place > places[-1] and passage.is_marked and place == max(others)  # `…。使わないので。`
            if passage.said:
                precedes, follows = place < places[0], place > places[-1]
                leads = precedes and passage.sentence == leading
                yield Remark(passage, sentence, beside, typed, ordered, precedes, leads, follows, is_reason)
