"""A clause in which a unit attacks, eats, helps or uses a skill, or is given a standing order."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablepost.games.friends.data.effects import ATTACKS
from tablepost.games.friends.data.words import POLICIES, spelt
from tablepost.games.friends.engine.order import Order
from tablepost.games.friends.orders.clauses import Clause
from tablepost.games.friends.orders.sheet_reader import SheetReader
from tablepost.games.friends.orders.targets import targets_of
from tablepost.languages import LANGUAGES
from tablepost.markup.words import Phrase
from tablepost.referee.word_table import Word


def deed(reader: SheetReader, order: Order, clause: Clause) -> Iterator[Order]:
    unit, verb = reader.units[order.unit], order.verb
    entries = list(dict.fromkeys(reader.entry(unit, word) for word in clause.having("entry")))
    if verb == "charge":  # `charges with her horn`
        needed = {need for entry in reader.setting.build(unit).by_order.get(verb, ()) for need in entry.needs}
        entries = [entry for entry in entries if entry not in needed]
    if len(entries) > 1:
        raise reader.fault("one_entry")
    if verb == "help" and (down := [word for word in clause.having("unit") if not reader.units[word.value].hp]):
        verb = _help_for_downed(reader, down[0], clause, has_entry=bool(entries))
    if verb == "help":  # `helps Kate with the seawater`
        entries = [each for each in entries if "helpers" not in reader.setting.entries[each].effects]
    if entries and verb in ("stand", "help"):
        raise reader.stray(clause.having("entry")[0])
    if verb == "eat" and not entries:
        meals = [meal.id for meal in reader.setting.build(unit).by_order.get(verb, ())]
        entries = [reader.one(meals, Phrase("friends_orders.unread.no_entry"), reader.form())]
    entry = "".join(entries)
    known = reader.setting.entries.get(entry)
    if verb == "feed" and known and (known.order in ATTACKS or known.category == "weapon"):
        verb = known.order or "attack"  # `gives small1 a kick`
    if verb in ATTACKS and known and known.order in ATTACKS and (verb == "attack" or known.category != "weapon"):
        verb = known.order if "attack" in (verb, known.order) else verb  # `throws seawater`, `hits it with a stone`
    words = [word for word in clause.words if word.role != "entry"]
    for start in [word for word in words if word.role == "hex" and word.case == "from"]:
        words.remove(start)
        if (name := reader.nouns.hex(start)) != reader.end_of(unit.id):
            is_a_move = verb in ATTACKS and not reader.nouns.at(start)  # `attacks small2 from G7`
            yield Order(unit.id, "move", name if is_a_move else reader.elsewhere(unit.id, name))
    # `Both attack la1, Owl with flurry`
    on_line = reader.earlier[reader.line_start :]
    vague = next((each for each in on_line if each == replace(order, targets=each.targets, verb="attack")), None)
    if vague and entry and verb in ATTACKS and not words:
        reader.earlier[reader.earlier.index(vague)] = replace(
            vague, verb=verb, entry=reader.names.unless_implied(verb, entry)
        )
        return
    targets = targets_of(reader, unit, verb, words, clause, entry)
    yield replace(order, verb=verb, targets=targets, entry=reader.names.unless_implied(verb, entry))


def _help_for_downed(reader: SheetReader, ally: Word, clause: Clause, *, has_entry: bool) -> str:
    """`helps Serval up` is not the plain order `help`, which is for an attack with seawater."""
    said = clause.verbs[0].typed.casefold()
    is_up = any("up" in token.word.tags for token in reader.lexicon.scan(reader.typed))
    if said in (spelt("help", lang) for lang in LANGUAGES) and not is_up:
        return "feed" if has_entry else "help"
    what = Phrase("friends_orders.unread.is_down", unit=reader.names.unit(ally.value))
    return reader.one(["feed"], what, sure=has_entry)


def standing_order(reader: SheetReader, order: Order, clause: Clause) -> Order:
    kinds = list(dict.fromkeys(word.value for word in clause.having("standing")))
    kind = reader.one(kinds, Phrase("friends_orders.unread.no_standing"), reader.form())
    reader.verb = f"set_{kind}"
    policy = []
    for word in clause.words:
        if word.role == "entry" and kind == "counter":
            policy.append(reader.entry(reader.units[order.unit], word))
        elif word.role == "policy" and word.value in POLICIES[kind]:
            policy.append(word.value)
        elif word.role != "standing":
            raise reader.stray(word)
    policy = list(dict.fromkeys(policy))
    if "never" in policy and policy != ["never"]:
        raise reader.fault("never_alone")
    if not policy or (policy[1:] and kind != "feather"):
        raise reader.fault("no_policy")
    return replace(order, standing=kind, policy=tuple(policy))
