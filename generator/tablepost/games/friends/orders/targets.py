"""Whom a deed is aimed at, first choice first."""

from collections.abc import Sequence
from functools import partial

from tablepost.errors import excerpt
from tablepost.games.friends.data.effects import ATTACKS
from tablepost.games.friends.engine.battle import Battle
from tablepost.games.friends.engine.order import Order
from tablepost.games.friends.engine.state import GONE, Unit
from tablepost.games.friends.orders.advice import targets_in_reach
from tablepost.games.friends.orders.clauses import AIMED, Clause
from tablepost.games.friends.orders.second_targets import ABSENT, in_turn
from tablepost.games.friends.orders.sheet_reader import SheetReader
from tablepost.markup.words import Phrase
from tablepost.referee.refusal import Refusal
from tablepost.referee.word_table import PART, TERM, Word

MOST_TARGETS = 20
MOST_HINDERED = 3  # F48
_POINTING = ("unit", "hex", "adjacent", "pronoun")


def targets_of(
    reader: SheetReader, unit: Unit, verb: str, words: list[Word], clause: Clause, entry: str
) -> tuple[str, ...]:
    if verb == "interfere":
        groups = [[word] for word in words]
    elif verb in AIMED:
        groups = in_turn(words, partial(_misplaced, reader))
    elif words and not (
        verb in ("sing", "serenade") and all(word.role == "unit" and word.rank >= PART for word in words)
    ):
        raise reader.stray(words[0])
    else:
        return ()
    marks = [word for word in words if word.role == "else"]
    # `or` alone is `else` only in an order that is written out in full.
    names = (*clause.subjects, *(each for each in words if each.role != "else"))
    in_full = clause.subjects and all(each.role == "unit" and each.rank <= TERM for each in names)
    is_choice = all(word.value == "or" for word in marks) and not in_full and not reader.guessing
    if marks and (verb not in ATTACKS or is_choice):
        raise _misplaced(reader, marks[0])
    is_definite = bool(clause.subjects or entry) or any(order.verb == "move" for order in reader.earlier[-1:])
    targets = tuple(dict.fromkeys(_target(reader, unit, verb, each, entry, is_definite=is_definite) for each in groups))
    for group, target in zip(groups, targets, strict=False):
        is_loose = (group is not groups[0] and group[0].rank >= PART) or len(groups) > len(marks) + 1
        if marks and is_loose and not _could_be_target(reader, unit, verb, reader.units[target]):
            raise reader.stray(group[0])
    if marks and (own := next((word for word in words if word.postposed and reader.nouns.is_able(word)), None)):
        raise reader.stray(own)  # `トキには小3を攻撃、いなければ小4` is no attack on Ibis
    tried = {name for each in targets[:-1] for name in (each, *reader.nouns.kinds(each))}
    for condition in (word for word in marks if word.value in ("gone", "after")):
        if not tried or any(tried.isdisjoint(word.values) for word in words if word.role == ABSENT):
            raise _misplaced(reader, condition)
    if len(targets) > (most := MOST_HINDERED if verb == "interfere" else MOST_TARGETS):
        raise reader.fault("many_targets", most=most)
    return targets


def _misplaced(reader: SheetReader, mark: Word) -> Refusal:
    if mark.value not in ("gone", "after"):
        return reader.stray(mark)
    what = Phrase("referee.unread.condition", word=excerpt(mark.typed))
    return reader.unreadable(what, Phrase("referee.instead.condition"))


def _target(reader: SheetReader, unit: Unit, verb: str, words: Sequence[Word], entry: str, *, is_definite: bool) -> str:
    """The unit that all of the words fit: `the small one at F2`."""
    meant_by_it = reader.nouns.last_named(reader.earlier, unit.id)
    is_it = any(word.role == "pronoun" for word in words)
    words = [word for word in words if word.role != "else" and (word.role != "pronoun" or meant_by_it)]
    fitting = list(reader.units)
    for word in (word for word in words if word.role != "nearest"):
        is_landmark = word.role == "unit" and word.case == "near" and not word.values[1:] and bool(words[1:])
        if not is_landmark and (word.role not in _POINTING or word.case in ("near", "from", "via")):
            raise reader.stray(word)
        if is_landmark:  # `the small one next to Lion`
            meant: Sequence[str] = [other for other in fitting if reader.touch(reader.end_of(word.value), other)]
        elif word.role == "hex":
            meant = reader.nouns.at(word)
        elif word.role == "adjacent":
            meant = [other for other in fitting if reader.touch(reader.end_of(unit.id), other)]
        else:
            meant = word.values if word.role == "unit" else meant_by_it
        if word.role == "hex" and not set(meant) & set(fitting):
            raise reader.fault("nobody_at" if not meant else "other_at", hex=reader.nouns.hex(word))
        if not (fitting := [other for other in fitting if other in meant]):
            raise reader.stray(word)
    likely = [each for each in fitting if _could_be_target(reader, unit, verb, reader.units[each])]
    if (likely[1:] or not words) and (cell := reader.setting.grid.cells.get(reader.end_of(unit.id))) is not None:
        if any(word.role == "nearest" for word in words):
            far = {each: reader.setting.grid.distance(cell, reader.units[each].at) for each in likely}
            likely = [each for each in likely if far[each] == min(far.values())]
        elif verb in ATTACKS and all(word.role != "pronoun" for word in words):
            aimed = Order(unit.id, verb, targets=tuple(likely), entry=entry)
            likely = targets_in_reach(Battle(reader.setting, reader.view.board), aimed, cell) or likely
    if not words:
        is_last = sum(_could_be_target(reader, unit, verb, other) for other in reader.units.values()) == 1
        is_plain = verb in ATTACKS and (is_last if is_it else is_definite)
        return reader.one(
            likely, Phrase("friends_orders.unread.no_target"), reader.form(), sure=is_plain and not likely[1:]
        )
    return reader.one_unit(fitting if len(fitting) == 1 else likely or fitting, words[0])


def _could_be_target(reader: SheetReader, unit: Unit, verb: str, other: Unit) -> bool:
    is_fit = (other.side != unit.side) == (verb in ATTACKS) and bool(other.hp) != (verb == "feed")
    return is_fit and other is not unit and other.at != GONE
