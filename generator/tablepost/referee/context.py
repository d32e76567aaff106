"""Words that mean one thing or another by what stands beside them, as the `context` rules of a word table say.

A rule is `BEFORE [WORD] AFTER with ANYWHERE => MEANING`, as docs/orders.md explains.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import takewhile
from typing import NamedTuple

from tablepost.packs.nodes import Node
from tablepost.referee.lexicon import Token
from tablepost.referee.passages import is_dash
from tablepost.referee.roles import CHAT, JOINTS, STOP
from tablepost.referee.word_table import Word, WordTable

Traits = frozenset[str]  # the terms that fit a word

_REACH = 40  # words, on each side
_START, _END = frozenset("^"), frozenset("$")
_GROUPS = dict.fromkeys(JOINTS, "joint") | dict.fromkeys(CHAT, "chat")
_PIECE = re.compile(r'(?:"[^"]+"|\S)+')
_TERM = re.compile(r'([&|]?)(!?)("[^"]+"|[+~]?[\w:]+|[$^])')


class _Test(NamedTuple):
    """Of one word. One term of each group must fit it, or not fit it if it is `False`."""

    groups: list[list[tuple[str, bool]]]
    repeats: str  # ? for one word or none, and * for any number

    def fits(self, traits: Traits) -> bool:
        if traits in (_START, _END):
            return any(term in traits for group in self.groups for term, _ in group)
        return all(any((term in traits) == wanted for term, wanted in group) for group in self.groups)


class _Rule:
    def __init__(self, node: Node) -> None:
        pattern, _, meaning = node.text().partition(" => ")
        pattern, _, anywhere = pattern.replace("...", "any*").partition(" with ")
        pieces, self.meaning = _PIECE.findall(pattern), _PIECE.findall(meaning)
        places = [place for place, piece in enumerate(pieces) if piece[0] + piece[-1] == "[]"]
        if len(places) != 1 or not self.meaning:
            node.fail("a rule has one [word] in brackets, and ends with => and its meaning.")
        tests = [_test(piece.strip("[]"), node) for piece in pieces]
        self.before, self.word, self.after = tests[: places[0]][::-1], tests[places[0]], tests[places[0] + 1 :]
        for term, side in (("previous", self.before), ("next", self.after)):
            if term in self.meaning and not side:
                node.fail(f"the pattern has no {term} word.")
        self.anywhere = [_test(piece, node) for piece in _PIECE.findall(anywhere)]

    def holds(self, line: Sequence[Traits], place: int) -> bool:
        sides = line[max(0, place - _REACH) : place][::-1], line[place + 1 : place + _REACH]
        if not (_opens(self.before, sides[0]) and _opens(self.after, sides[1])):
            return False
        sentence = [line[place], *(traits for side in sides for traits in _in_sentence(side))]
        return all(any(map(test.fits, sentence)) for test in self.anywhere)

    def applied(self, line: Sequence[Token], place: int) -> Token:
        token = line[place]
        for term in self.meaning:
            if term in ("previous", "next"):
                token = token._replace(meanings=line[place + (1 if term == "next" else -1)].meanings)
            elif term[0] == '"':  # so that the orders mean the same when they are read again without their remarks
                token = token._replace(meanings=(Word(token.role, typed=term[1:-1]),))
            elif term[0] == "-":
                token = token.without((term[1:],))
            elif term[0] in "+~":
                token = (token.tagged if term[0] == "+" else token.preferring)(term[1:])
            elif term != "same":
                token = token.taken_as(*term.split(":"))
        return token


class Context:
    """Each word in turn takes the meaning that the first rule to hold gives it."""

    def __init__(self, table: WordTable) -> None:
        known = list(map(_Rule, table.context_rules))
        self._rules_for = lru_cache(maxsize=4096)(lambda traits: [rule for rule in known if rule.word.fits(traits)])

    def settled(self, tokens: Sequence[Token], kinds: Callable[[Word], Iterable[str]]) -> list[Token]:
        """`kinds` gives the terms for a word that only its game knows."""
        line, said = list(tokens), set[tuple[str, tuple[str, ...]]]()
        placed = []
        for place, token in enumerate(line):
            meant, touches = (token.role, token.word.values), place > 0 and line[place - 1].end == token.start
            found = {"dash": is_dash(line, place), "touching": touches, "repeated": meant in said}
            placed.append([term for term, fits in found.items() if fits])
            said.add(meant)

        def traits_at(place: int) -> Traits:
            return _traits(line[place].meanings).union(placed[place], kinds(line[place].word))

        traits = [_START, *map(traits_at, range(len(line))), _END]
        for place in range(len(line)):
            holding = (rule for rule in self._rules_for(traits[place + 1]) if rule.holds(traits, place + 1))
            if rule := next(holding, None):
                line[place] = rule.applied(line, place)
                traits[place + 1] = traits_at(place)
        return line


context_of = cache(Context)


@lru_cache(maxsize=4096)
def _traits(meanings: tuple[Word, ...]) -> Traits:
    word = meanings[0]
    own = "any", word.role, f"{word.role}:{word.value}", _GROUPS.get(word.role, ""), f'"{word.typed.casefold()}"'
    possible = (f"~{each.role}{value}" for each in meanings for value in ("", f":{each.value}"))
    return frozenset((*own, *possible, *(f"+{tag}" for tag in word.tags)))


def _test(piece: str, rule: Node) -> _Test:
    body = piece.rstrip("?*")
    if not body or _TERM.sub("", body):
        rule.fail(f"{piece} is no test of a word.")
    groups: list[list[tuple[str, bool]]] = []
    for link, denial, term in _TERM.findall(body):
        groups += [[]] * (link != "|" or not groups)
        groups[-1].append((term, not denial))
    return _Test(groups, piece[len(body) :])


def _opens(tests: Sequence[_Test], side: Sequence[Traits]) -> bool:
    """Whether the nearest words on one side pass the tests in turn."""
    places = {0}
    for test in tests:
        reached = set(places) if test.repeats else set()
        for place in places:
            while place < len(side) and test.fits(side[place]):
                reached.add(place := place + 1)
                if test.repeats != "*":
                    break
        places = reached
    return bool(places)


def _in_sentence(side: Sequence[Traits]) -> Iterable[Traits]:
    return takewhile(lambda traits: traits.isdisjoint((STOP, '"?"')), side)
