"""A pack's config, once its `play` section has been found sound; and what `check` says of it."""

from collections.abc import Iterable

from tablepost.errors import Problem, Problems, TablepostError, quoted
from tablepost.games.open.data.config import Config
from tablepost.games.open.data.play_section import PlaySection
from tablepost.games.open.orders.scripts import check_scripts
from tablepost.games.open.rules import OpenRules, Skipped
from tablepost.packs.pack import Pack
from tablepost.referee.dice import Dice
from tablepost.referee.game import Findings


def configure(pack: Pack, players: int) -> Config:
    section = PlaySection(pack)
    if players not in section.players:
        raise TablepostError(
            f"{pack.title('en')} is for {_span(section.players)}, and there are {players}. Give each with --player."
        )
    _try_out(section, [players])
    return section.config(players)


def preflight(pack: Pack) -> Findings:
    section = PlaySection(pack)
    warnings = _try_out(section, section.players)
    return Findings(f"played by post by {_span(section.players)}", warnings=warnings)


def _span(players: range) -> str:
    return (
        f"{players[0]} to {players[-1]} players" if len(players) > 1 else f"{players[0]} player{'s' * (players[0] > 1)}"
    )


def _try_out(section: PlaySection, counts: Iterable[int]) -> list[Problem]:
    """Runs the set-up for each number of players. What `turn_start` could not do straight after it is a warning."""
    errors, warnings = Problems(), Problems()
    check_scripts(section, section.config(section.players[0]))
    reported = set()

    def note(problems: Problems, skipped: Skipped, players: int) -> None:
        if skipped[:2] not in reported:
            reported.add(skipped[:2])
            order = section.scripts[skipped.script][skipped.place]
            why = str(type(skipped.refusal)(*(each._replace(order=None) for each in skipped.refusal.reasons)))
            problems.add(
                order.place, f"with {_span(range(players, players + 1))}, {quoted(order.text())} cannot be done. {why}"
            )

    for players in counts:
        rules = OpenRules(section.config(players))
        play, skipped = rules.set_up(Dice("trial"))
        for each in skipped:
            note(errors, each, players)
        for each in rules.run(play, "turn_start", [0]):
            if each.refusal.reasons[0].rule not in ("O4", "O5"):  # A full hand or an empty deck is no fault.
                note(warnings, each, players)
    errors.raise_any()
    return list(warnings)
