"""The variables and figures of the skirmish's rule sheet."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import msgspec

from tablepost.draw import Drawing, Picture
from tablepost.errors import Problems
from tablepost.games.friends.data.builds import Build, broken_conditions
from tablepost.games.friends.data.cells import in_language
from tablepost.games.friends.data.loading import load_data
from tablepost.games.friends.data.model import CERULEANS, FRIENDS, Config, Data, Entry, Kind, Recruit, Scenario
from tablepost.games.friends.data.roster import ready_made
from tablepost.games.friends.data.scenario import find_scenario, read_scenario, scenario_names
from tablepost.games.friends.engine.battle import Setting
from tablepost.games.friends.kit.cast import Cast
from tablepost.games.friends.kit.rows import Rows
from tablepost.games.friends.rulebook.examples import SCRIPTS, Examples
from tablepost.games.friends.show.art import kind_art
from tablepost.games.friends.show.figures import attack_lines
from tablepost.games.friends.show.hexmap import MapPainter
from tablepost.games.friends.show.story import goal_of
from tablepost.games.friends.show.texts import Texts
from tablepost.languages import language
from tablepost.markup.document import Icon, plain
from tablepost.markup.words import Words
from tablepost.packs.pack import Pack
from tablepost.press.layout.cards import Row
from tablepost.press.press import Press
from tablepost.referee.game import HOUSE
from tablepost.referee.sheet import SheetMatter, Told, framed


def sheet_matter(pack: Pack, lang: str, config: Config | None) -> SheetMatter:
    """A ready-made unit or a scenario that the pack's figures no longer allow is left out, with a warning."""
    data, words, warnings = config.data if config else load_data(pack), Words(lang), Problems()
    units = list[Recruit]()
    with warnings.noting():
        units = [each.unit for each in ready_made(pack, data, warnings)]
    scenarios = {"game": config.scenario} if config else {}
    for name in () if config else scenario_names(pack):
        with warnings.noting():
            scenarios[name] = read_scenario(find_scenario(pack, name), pack, data)[0]
    stage = Examples(pack, data, words, {unit.id: unit for unit in units})
    examples = {name: stage.played(script) for name, script in SCRIPTS.items()}
    figures: dict[str, Callable[[], Picture]] = {name: each.draw for name, each in examples.items() if each}
    configs = {name: config or _config(data, scenario) for name, scenario in scenarios.items()}
    figures |= {f"map-{name}": partial(_map, each, pack, lang) for name, each in configs.items()}
    components = pack.manifest["components"]
    has_samples = bool(scenarios) and all(components[name] for name in ("units", "ceruleans", "skills"))
    figures |= _samples(pack, data, words, next(iter(scenarios.values()))) if has_samples else {}
    rows = _Tables(data, words)
    listed = [unit for unit in units if _is_legal(unit, data)]
    if config:
        listed = list(config.muster.ready) if config.muster else data.on_side(FRIENDS, config.scenario.units)
    values = {
        **msgspec.structs.asdict(data.figures),
        "heroes": [rows.kind(kind) for kind in data.kinds if kind.side == FRIENDS],
        "ceruleans": [rows.kind(kind) for kind in data.kinds if kind.side == CERULEANS],
        "entries": [rows.entry(entry) for entry in data.entries if rows.owners(entry)],
        "units": list(map(rows.unit, listed)),
        "scenarios": [rows.scenario(name, each, {unit.id: unit for unit in listed}) for name, each in configs.items()],
        "forecast": [
            {"total": row.total, "kind": rows.kind_name(row.kind), "count": row.count} for row in data.forecast
        ],
        "samples": has_samples,
        "rival_points": data.rival_points,
        "examples": {name: each and each.values for name, each in examples.items()},
        "distance": lambda hexes: rows.texts.distance(int(hexes)),
        "damage": lambda entry, bonus: rows.texts.damage(data.entry(entry), bonus),
        "name": rows.name,
        "stated": rows.stated,
    }
    return SheetMatter(values, figures, dict.fromkeys(pack.manifest["icons"].mapping(), ""), list(warnings))


def _samples(pack: Pack, data: Data, words: Words, scenario: Scenario) -> dict[str, Callable[[], Picture]]:
    """One of each of the kit's sheets and cards, as they are printed."""
    press = Press(pack, words.lang)
    heroes, ceruleans = data.on_side(FRIENDS, scenario.units), data.on_side(CERULEANS, scenario.units)
    rows = Rows(Cast(data, scenario, heroes[:1], ceruleans[-1:]), press, words)

    def first(name: str, make: Callable[[], Sequence[Row]]) -> Picture:
        return framed(press.component(name), make()[0])

    return {
        "units": partial(first, "units", rows.unit_sheets),
        "ceruleans-sheet": partial(first, "ceruleans", rows.cerulean_sheets),
        "skills": partial(first, "skills", rows.skill_cards),
    }


def _is_legal(unit: Recruit, data: Data) -> bool:
    return not any(broken_conditions(Build(data, unit.kind, unit.has)))


def _config(data: Data, scenario: Scenario) -> Config:
    seats = {unit.id: 0 for unit in scenario.units}
    return Config(data, scenario, seats, HOUSE, teams=scenario.options.get("teams") == "true")


def _map(config: Config, pack: Pack, lang: str) -> Drawing:
    setting = Setting(config)
    return MapPainter(setting, pack, lang).drawing(setting.first_board(), zones=False)


class _Tables:
    """The data in one language, as plain rows for the sheet's tables."""

    def __init__(self, data: Data, words: Words) -> None:
        self.data, self.words, self.lang = data, words, words.lang
        self.texts = Texts(data, words)

    def name(self, entry: str) -> str:
        return next((in_language(each.name, self.lang) for each in self.data.entries if each.id == entry), entry)

    def kind_name(self, kind: str) -> str:
        return in_language(self.data.kind(kind).name, self.lang)

    def stated(self, rule: str) -> str:
        """What the entries that follow this numbered rule do."""
        told = [
            self.words.text("friends.effect.stated", name=f"**{self.name(each.id)}**", text=self.texts.effect(each))
            for each in self.data.entries
            if each.rule == rule
        ]
        return language(self.lang).space.join(told)

    def owners(self, entry: Entry) -> list[Kind]:
        return [kind for kind in self.data.kinds if kind.side == FRIENDS and kind.id in entry.who]

    def entry(self, entry: Entry) -> dict[str, Any]:
        owners = self.owners(entry)
        bands = attack_lines(self.data, Build(self.data, owners[0].id, (entry.id,))) if owners else []
        return {
            **{key: getattr(entry, key) for key in ("id", "category", "order", "mp", "sp", "range", "max_range")},
            **{key: getattr(entry, key) for key in ("check", "damage", "most", "innate", "house", "effects", "rule")},
            "name": self.name(entry.id),
            "icon": Icon(entry.art, "") if entry.art else "",
            "who": [self.kind_name(kind.id) for kind in owners],
            "timing": self.words.text(f"friends.timing.{entry.timing}"),
            "text": self.texts.effect(entry),
            "conditions": self.texts.conditions(entry),
            "bands": [line._asdict() | {"entry": entry.id} for line in bands if line.entry.id == entry.id],
        }

    def kind(self, kind: Kind) -> dict[str, Any]:
        figures = ("id", "hp", "sp", "mp", "move", "armour", "effects", "down_points", "armour_points")
        return {
            **{key: getattr(kind, key) for key in figures},
            "name": self.kind_name(kind.id),
            "short": in_language(kind.short, self.lang),
            "art": kind_art(kind),
            "text": self.texts.traits(kind),
            "weapons": [self.entry(self.data.entry(weapon)) for weapon in kind.weapons],
        }

    def unit(self, unit: Recruit) -> dict[str, Any]:
        build, bought = Build(self.data, unit.kind, unit.has), Counter(map(self.name, unit.has))
        return {
            "name": Told([unit.called(self.lang)]),
            "icon": Icon(unit.art or kind_art(build.kind), ""),
            **{key: getattr(build, key) for key in ("hp", "sp", "move", "spent")},
            "has": [name if count == 1 else f"{name}\u00a0×{count}" for name, count in bought.items()],
        }

    def scenario(self, name: str, config: Config, usual: Mapping[str, Recruit]) -> dict[str, Any]:
        scenario, places = config.scenario, defaultdict(list)
        for unit in self.data.on_side(CERULEANS, scenario.units):
            places[unit.kind].append(unit.at)
        return {
            "id": name,
            "title": in_language(scenario.title, self.lang),
            "text": in_language(scenario.text, self.lang),
            "goal": plain(self.words.of(goal_of(config))),
            "columns": scenario.columns,
            "rows": scenario.rows,
            "options": [option for option, value in scenario.options.items() if value == "true"],
            "heroes": [self._placed(unit, config, usual) for unit in self.data.on_side(FRIENDS, scenario.units)],
            "ceruleans": [{"name": self.kind_name(kind), "at": at} for kind, at in places.items()],
        }

    def _placed(self, unit: Recruit, config: Config, usual: Mapping[str, Recruit]) -> dict[str, Any]:
        """Of a ready-made unit's purchases, only those that it `lacks` here are named."""
        own, usually = Counter(unit.has), Counter(usual[unit.id].has if unit.id in usual else ())
        lacks = [self.name(entry) + f"\u00a0×{count}" * (entry in own) for entry, count in (usually - own).items()]
        start = {"at": unit.at, "team": unit.team * config.teams, "hp": unit.hp, "sp": unit.sp, "prone": unit.prone}
        return self.unit(unit) | start | ({"has": [], "lacks": lacks} if own <= usually else {"lacks": []})
