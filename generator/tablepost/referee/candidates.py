"""Which passages of a message may be its orders. The reader tries each choice, and takes the first that is legal."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, groupby, pairwise, product
from sys import maxsize

from tablepost.referee.lexicon import UNKNOWN, Token
from tablepost.referee.line_reader import AnyReader
from tablepost.referee.passages import ORDERING, Line, Passage, as_lines
from tablepost.referee.roles import CHAT, DOUBTS, REASON, VERB

MOST_RETRIED_WORDS = 150  # a longer message is not read again in other ways
_MOST_OPTIONAL = 4


def unsigned(reader: AnyReader, lines: Sequence[Line]) -> Sequence[Line]:
    """Less the sender's name and an address under it, which may seem to hold a hex or a card."""
    for place in reversed(range(1, len(lines))):
        last, line = Passage(lines[place - 1].tokens), Passage(lines[place].tokens)
        if line.has(VERB, *DOUBTS) or ORDERING in line.tags:
            break
        if _is_sender(reader, line) and (line.has(UNKNOWN) or last.has(*CHAT)):
            return lines[:place]
        if line.is_plain or line.has(*reader.people):
            break
    return lines


def is_signed(reader: AnyReader, whole: Sequence[Passage]) -> bool:
    """Whether the last sentence is the sender's name."""
    return bool(whole[1:]) and whole[-2].sentence != whole[-1].sentence and _is_sender(reader, whole[-1])


def mark_greeted(reader: AnyReader, whole: Sequence[Passage]) -> None:
    """Finds the names that give no order: `Ben here` at the start, `Thanks, Ben`, `Benさん、ありがとう`."""
    last, has_begun = None, False
    for _, group in groupby(whole, lambda passage: passage.sentence):
        sentence = list(group)
        is_chat = sum(map(reader.bears, sentence)) == 1 and any(
            token.may_be(CHAT) for each in sentence for token in each.tokens
        )
        for passage in sentence:
            is_sender = _is_sender(reader, passage)
            if is_sender and has_begun == (passage is whole[-1]):
                passage.is_greeted = any(token.may_be(("introduction",)) for token in passage.tokens)
            if {word.role for word in passage.said} - {"postposition"} <= {*reader.people} and reader.bears(passage):
                is_near = passage is not sentence[0] or (is_sender and passage is whole[-1])
                # Not in `Here goes: Ben, me`, nor in `…, and Tom`.
                is_near &= not (last and last.tokens[-1].word.typed == ":") and passage.tokens[0].role != "and"
                passage.is_greeted |= is_chat or bool(last and is_near and last.has(*CHAT) and not last.has(VERB))
            last, has_begun = passage, has_begun or (passage.is_plain and reader.bears(passage))


def candidates(reader: AnyReader, whole: Sequence[Passage]) -> Iterator[list[Passage]]:
    """With the most left in first: a reason, a cry, a lone name or an opening summary may be in known words.

    The last is all that looks meant as orders, so that a refusal can say what is wrong with it.
    """
    sentences = {each.sentence for each in whole if each.is_plain and reader.bears(each)}
    plain = [each for each in whole if each.is_plain and each.sentence in sentences]
    summary = [each for each in plain if each.sentence == plain[0].sentence]
    optional = [
        each
        for each in filter(reader.bears, plain)
        if each.is_marked or each.is_a_cry or each.is_only((*reader.people, *reader.referents)) or [each] == summary
    ]
    del optional[_MOST_OPTIONAL if sum(len(each.tokens) for each in plain) <= MOST_RETRIED_WORDS else 0 :]
    for count in range(len(optional) + 1):
        for left_out in combinations(optional, count):
            yield [each for each in plain if each not in left_out]
    yield [each for each in whole if reader.bears(each) and not _is_a_comment(reader, each)]


def spellings(reader: AnyReader, whole: Sequence[Passage], chosen: Sequence[Passage]) -> list[list[str]]:
    """The orders' lines, and again with the thing that a remark before them named: `Moose is hurt, so she eats`."""
    orders, choices, before = set(chosen), list[list[Passage]](), list[Passage]()
    actor, has_begun = None, False
    for passage in whole:
        if passage not in orders:
            before += [passage] * bool(passage.said)
        elif not reader.bears(passage):
            choices.append([passage])
        else:
            *_, spelt = ways = _led_by(reader, before, passage)
            topic = next((each.said[0] for each in reversed(before) if _is_about_a_unit(reader, each)), None)
            # Left as typed, a later order would be for the unit of the one before it.
            is_vague = actor and topic and topic.values != actor and not any(map(reader.obeys, spelt.said))
            choices.append(ways[::-1] if not has_begun else [] if is_vague else [spelt])
            actor = next((word.values for word in reversed(spelt.said) if reader.obeys(word)), actor)
            before, has_begun = [], True
    return [as_lines(each) for each in product(*choices)] if has_begun else []


def _led_by(reader: AnyReader, remarks: Sequence[Passage], order: Passage) -> list[Passage]:
    """As typed, if it can stand so, and with the one thing that the remarks name."""
    naming = remarks[-1:] if remarks and remarks[-1].explains > 0 and remarks[-1].has(*reader.referents) else remarks
    named = {token.word.values: token for each in naming for token in each.tokens if token.role in reader.referents}
    roles = [token.role for token in named.values()]
    if roles and naming[-1].is_marked and roles[0] not in roles[1:] and not naming[-1].has(*reader.actors):
        named = dict([*named.items()][:1])  # `The jelly only needs a circle, so I fight it`
    if len(named) != 1:
        return [order]
    [thing], reason = named.values(), remarks[-1]
    if pronoun := _pronoun(reader, order):
        tokens = [token._replace(meanings=thing.meanings) if token is pronoun else token for token in order.tokens]
        return [*[order] * ("subject" not in pronoun.word.tags), replace(order, tokens=tokens)]
    is_subject = thing is reason.tokens[0] and reader.obeys(thing.word) and not any(map(reader.obeys, order.said))
    # `I have three stars, so I forget one`
    is_spare = thing in reason.tokens and reason.has("plenty") and not (reason.has(*DOUBTS) or order.has(thing.role))
    spelt = replace(order, tokens=[thing._replace(start=maxsize, end=maxsize), *order.tokens])
    is_led = (is_subject or is_spare) if reason.explains > 0 else (is_spare and "one" in order.tags)
    return [order, spelt] if is_led else [order]


def _is_about_a_unit(reader: AnyReader, remark: Passage) -> bool:
    """One of the sender's, or what may be a nickname for one."""
    first = remark.said[0]
    return reader.obeys(first) or (
        first.role == UNKNOWN and bool(remark.said[1:]) and (remark.describes or remark.is_marked)
    )


def _pronoun(reader: AnyReader, order: Passage) -> Token | None:
    """Less the `her` of `her claws`."""
    for token, following in pairwise([*order.tokens, order.tokens[-1]]):
        owns = following.role in reader.things and "subject" not in token.word.tags and not token.word.verb_last
        if (token.role == "pronoun" or "pointing" in token.word.tags) and not owns:
            return token
    return None


def _is_a_comment(reader: AnyReader, passage: Passage) -> bool:
    """`Nice attack`, `I always forget the star`, `Kate is in trouble`"""
    named = [word.role for word in passage.said if reader.is_own(word)]
    if VERB in named:
        return passage.has("remark", "praise", REASON) and len(named) < 3
    return (
        passage.is_marked
        or passage.has("remark", "praise", REASON)
        or (passage.describes and {*named} <= {*reader.people})
    )


def _is_sender(reader: AnyReader, passage: Passage) -> bool:
    return [(word.role, word.value) for word in passage.said if reader.is_own(word)] == [reader.sender]
