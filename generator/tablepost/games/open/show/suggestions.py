"""The orders that a report offers. The pack's actions come first, since they are how its game is played."""

from collections.abc import Iterator

from tablepost.games.open.data.naming import Naming, action_note, action_pattern, local
from tablepost.games.open.engine.play import Play
from tablepost.games.open.engine.view import View
from tablepost.games.open.orders.reading import OrderReader
from tablepost.games.open.orders.vocabulary import lexicon_for
from tablepost.games.open.orders.writing import Writer
from tablepost.markup.words import Phrase, Words
from tablepost.referee.presenter import Suggestion
from tablepost.referee.refusal import Refusal


def is_legal(view: View, naming: Naming, orders: str, *, names_pieces: bool = True) -> bool:
    try:
        OrderReader(lexicon_for(naming, view.known_faces() if names_pieces else ()), Play.rehearsal(view, naming)).read(
            orders
        )
    except Refusal:
        return False
    return True


def suggestions(view: View, naming: Naming, words: Words) -> list[Suggestion]:
    now, offered = Play.rehearsal(view, naming), []
    may_act = view.seat is None or now.has_turn or now.config.turns != "strict"
    for order, note, complete in _candidates(view, now, words, may_act):
        if not complete or view.seat is None or is_legal(view, naming, order, names_pieces=bool(now.config.actions)):
            offered.append(Suggestion(order, note, complete))
    return offered


def _candidates(view: View, now: Play, words: Words, may_act: bool) -> Iterator[Suggestion]:
    config, writer = now.config, Writer(now, words.lang)

    def offer(key: str, *, complete: bool = False, **arguments: object) -> Suggestion:
        return Suggestion(words.text(f"open.offer.{key}", **arguments), Phrase(f"open.note.{key}"), complete)

    if view.affairs.agreed and view.seat not in view.affairs.agreed:
        yield offer("agree", complete=True)
        return
    if view.sealed:
        yield offer("seal")
    if not may_act:
        return
    for action in config.actions:
        note = Phrase("open.note.action", note=action_note(action, words.lang))
        yield Suggestion(local(action_pattern(action), words.lang), note, not action.blanks)
    hand, board = config.first(now.seat, "hand"), config.first(now.seat, "board")
    held = [piece.face for piece in now.zones[hand]] if hand is not None and view.seat is not None else []
    piece = (held and writer.name(held[0] or 0)) or words.text("open.offer.piece")
    if hand is not None and config.first(now.seat, "deck", "bag") is not None:
        if view.affairs.number == 1 and not any(
            p for z, p in zip(config.zones, now.zones, strict=True) if z.kind == "hand"
        ):
            yield offer("deal")
        yield offer("draw", complete=True)
    if hand is not None and (held or view.seat is None):
        yield from [offer("play", piece=piece)] * (config.played_to(now.seat) is not None)
        yield from [offer("discard", piece=piece)] * (config.first(now.seat, "pile") is not None)
    yield offer("move" if board is None else "move_to_cell")
    if counter := next((each for each in config.counters if each.owner in (None, now.seat)), None):
        yield offer("count", counter=writer.thing(counter))
    yield offer("roll", dice=next(iter(config.dice), "2d6"))
    if config.turns == "together" and not view.sealed:
        yield offer("seal")
    yield offer("done", complete=True)
    yield offer("finish")
