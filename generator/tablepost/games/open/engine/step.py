"""Where a step begins and ends: the first position, a stored one, and what is stored afterwards."""

from tablepost.games.open.data.config import Config
from tablepost.games.open.data.naming import Naming
from tablepost.games.open.engine.play import Play
from tablepost.games.open.engine.state import ONLOOKER, Affairs, Piece, State, laid_out, packed, stored, unpacked
from tablepost.referee.dice import Dice
from tablepost.referee.game import Event, Outcome

MOST_TEXTS_TOLD = 20


def numbered(config: Config) -> Naming:
    """The rules do not know who holds a seat."""
    return Naming(config, [f"player {seat + 1}" for seat in range(config.players)])


def first_position(config: Config, dice: Dice) -> Play:
    """O3"""
    play = Play(
        numbered(config), [[] for _ in config.zones], Affairs([each.start for each in config.counters]), 0, dice
    )
    for at, zone in enumerate(config.zones):
        held = (index for name in zone.holds for index, face in enumerate(config.faces) if face.component == name)
        pieces = (Piece(index, 0) for index in held for _ in range(config.faces[index].copies))
        play.zones[at] = [play.placed(piece, at)._replace(fresh=False) for piece in pieces]
        if zone.is_hidden and zone.shuffle:
            play.mix(at)
    return play


def resumed(config: Config, state: State, seat: int, dice: Dice) -> Play:
    zones = ([each._replace(fresh=False) if each.fresh else each for each in zone] for zone in laid_out(state, config))
    play = Play(numbered(config), zones, state.affairs, seat, dice)
    play.draws = dict(state.draws)
    return play


def outcome(play: Play, before: State | None) -> Outcome[State]:
    """The question is a new one when a turn begins, when seals open, or when somebody new is waited for."""
    told = _tell_texts(play, before)
    waited = set(before.affairs.waiting(play.config) if before else ())
    asks_anew = play.turn_began or play.seals_opened or not waited.issuperset(play.affairs.waiting(play.config))
    state = State(stored(play.zones), play.affairs, play.draws, told)
    return Outcome(state, play.events, asks_anew or play.affairs.over, play.reveals)


def _tell_texts(play: Play, before: State | None) -> dict[str, str]:
    """Gives each viewer the text of the pieces that they see for the first time."""
    told = {int(seat): unpacked(bits) for seat, bits in (before.told if before else {}).items()}
    events = list(play.events)
    for seat in (ONLOOKER, *range(play.config.players)):
        seen = [face for event in events if event.is_for(seat) for face in event.data.get("faces", ())]
        if before is None:
            seen += (piece.face for pieces in play.zones for piece in pieces if piece.known >> seat & 1)
        old = told.get(seat, 0) | told.get(ONLOOKER, 0)
        if new := [face for face in dict.fromkeys(seen) if play.config.faces[face].texts and not old >> face & 1]:
            audience = None if seat == ONLOOKER else [seat]
            play.events += (Event("text", {"face": face}, audience) for face in new[:MOST_TEXTS_TOLD])
            play.events += [Event("more_texts", {}, audience)] * (len(new) > MOST_TEXTS_TOLD)
            told[seat] = told.get(seat, 0) | sum(1 << face for face in new[:MOST_TEXTS_TOLD])
    return {str(seat): packed(bits) for seat, bits in told.items()}
