"""Ways of playing and looking at a game that serve every game."""

import re
from pathlib import Path

from tablepost.host.new_game import NewGame, start_game
from tablepost.markup.formats import WRITERS
from tablepost.referee.game import GM, PUBLIC
from tablepost.referee.refusal import Refusal
from tablepost.reports.report import Report

LANGUAGES = ("en", "ja")


def new_match(game, players, **chosen):
    return start_game(Path("game.json"), NewGame(game, players, **{"seed": "test", **chosen})).match


def tell_everything(match, refusal=None):
    """Puts the log and the position, or else a refusal, into both languages, so that a missing message fails."""
    for lang in LANGUAGES:
        if refusal is not None:
            told = Report(match, "game", refusal[0], lang).refusal(refusal[1])
        else:
            report = Report(match, "game", GM, lang)
            told = report.log() + report.document()
        assert not re.search(r"\{\w+\}|None", WRITERS["text"].write(told))


def garbled(orders, words, chance):
    """Orders with a word changed, dropped or added: sometimes still legal, and mostly not."""
    parts = orders.split()
    place = chance.randrange(len(parts) + 1)
    parts[place : place + chance.randrange(2)] = chance.sample(words, chance.randrange(3))
    return " ".join(parts)


def play_at_random(match, chance, words, after_each=lambda match: None, most_steps=5000):
    """Plays to the end with a mix of the bot's orders, listed orders and garbled ones, from any seat."""
    while not match.status().over:
        assert match.step < most_steps, "the game does not end"
        seat = chance.choice(match.status().waiting)
        listed = [
            each.order
            for each in match.presenter(chance.choice(LANGUAGES)).suggestions(match.view(seat))
            if each.complete
        ]
        orders = chance.choice(listed) if listed and chance.random() < 0.3 else match.bot_orders(seat)
        before = match.step
        if chance.random() < 0.4:
            try:
                match.play(chance.choice([seat, chance.randrange(len(match.names()))]), garbled(orders, words, chance))
            except Refusal as refusal:
                assert match.step == before
                assert str(refusal)
                continue
        else:
            match.play(seat, orders)
        after_each(match)


def all_that_is_shown(match, viewer, tries=(), *, pictures=True):
    """All that `viewer` can get from the referee. The chain's hashes, which are keyed with the seed, are masked."""
    shown = [match.view_json(viewer)]
    for lang in LANGUAGES:
        report = Report(match, "game", viewer, lang)
        shown.append(re.sub("[0-9a-f]{64}", "HASH", WRITERS["markdown"].write(report.document() + report.log())))
    if pictures:
        shown.append(report.snapshot())
    if viewer == PUBLIC:
        return shown
    shown += [report.has_new_secrets(), report.has_private_events(), pictures and report.secret_strip()]
    if viewer in match.status().waiting:
        shown.append(match.bot_orders(viewer))
    for orders in tries:
        try:
            match.check(viewer, orders)
            shown.append("legal")
        except Refusal as refusal:
            shown.append(WRITERS["text"].write(report.refusal(refusal)))
    return shown
