"""Pig, the dice game: all that a third game needs, in one folder."""

from pathlib import Path

import msgspec

from tablepost.draw import Drawing, Style, to_png
from tablepost.markup.document import Bullets
from tablepost.markup.words import Phrase, add_catalogue
from tablepost.referee.game import Event, Game, Outcome, Rules, Status, Summary
from tablepost.referee.orders import not_your_turn, split_orders
from tablepost.referee.presenter import Presenter, Suggestion
from tablepost.referee.refusal import Unreadable

FOLDER = Path(__file__).parent
add_catalogue("pig", FOLDER)


class Config(msgspec.Struct):
    players: int
    goal: int


class State(msgspec.Struct):
    scores: list[int]
    turn: int = 0
    rolls: int = 0
    pot: int = 0

    @property
    def seat(self):
        return self.turn % len(self.scores)


class PigRules(Rules):
    def __init__(self, config):
        self.config = config

    def start(self, dice):
        return Outcome(State([0] * self.config.players), [])

    def status(self, state):
        winners = tuple(seat for seat, score in enumerate(state.scores) if score >= self.config.goal)
        return Status(() if winners else (state.seat,), bool(winners), winners)

    def view(self, state, viewer):
        return viewer, state  # Pig has no secrets.

    def view_json(self, view, names):
        return {"scores": dict(zip(names, view[1].scores, strict=True)), "pot": view[1].pot}

    def check(self, view, text, names):
        viewer, state = view
        if viewer != state.seat:
            raise not_your_turn([names[state.seat]], None)
        if (words := [line.words for line in split_orders(text)]) not in ([("roll",)], [("hold",)]):
            raise Unreadable.because(Phrase("pig.unknown"))
        return words[0][0]

    def apply(self, state, seat, plan, dice):
        if plan == "hold":
            scores = [score + state.pot * (each == seat) for each, score in enumerate(state.scores)]
            return Outcome(State(scores, state.turn + 1), [Event("held", {"seat": seat})])
        die = dice.roll(state.turn, state.rolls)
        luck = State(state.scores, state.turn, state.rolls + 1, state.pot + die)
        after = State(state.scores, state.turn + 1) if die == 1 else luck
        return Outcome(after, [Event("rolled", {"seat": seat, "die": die})])

    def bot_orders(self, view, names, luck, memory):
        return "hold" if view[1].pot >= 12 else "roll"

    def idle_orders(self, view, names):
        return "hold"

    def summary(self, state, events):
        return Summary(state.turn // self.config.players + 1, "goal", {}, {})


class PigPresenter(Presenter):
    def __init__(self, telling):
        self.words, self.names, _ = telling

    def headline(self, view):
        return self.words("pig.headline", name=self.names[view[1].seat], pot=view[1].pot)

    def narrate(self, event):
        return self.words(f"pig.{event.kind}", name=self.names[event.data["seat"]], **event.data)

    def position(self, view):
        scores = zip(self.names, view[1].scores, strict=True)
        return [Bullets.of([self.words("pig.score", name=name, score=score) for name, score in scores])]

    def secrets(self, view):
        return []

    def suggestions(self, view):
        return [Suggestion("roll"), Suggestion("hold")]

    def snapshot(self, view, events):
        track = Drawing(400, 30 * len(self.names))
        for seat, score in enumerate(view[1].scores):
            track.rect(100, 30 * seat + 5, 1 + 8 * score, 20, fill="pink")
            track.label(self.names[seat], 5, 30 * seat + 20, Style(16), width=90)
        return to_png(track)


class Pig(Game):
    name = "pig"
    rules_version = 1
    config_type = Config
    state_type = State

    def own_pack(self):
        return FOLDER

    def configure(self, request):
        return Config(len(request.names), request.pack.manifest["values"]["goal"].integer(1, 1000))

    def options_of(self, config):
        return {}

    def rules(self, config):
        return PigRules(config)

    def presenter(self, config, telling):
        return PigPresenter(telling)


GAME = Pig()
