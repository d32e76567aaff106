"""The rows behind the sheets, cards and tokens. docs/friends-packs.md lists their fields for a pack's own layouts."""

import hashlib
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any, TypeVar

from tablepost.draw import MM, MeasuredText, Style
from tablepost.games.friends.data.builds import Build
from tablepost.games.friends.data.effects import ATTACKS
from tablepost.games.friends.data.model import CERULEANS, FRIENDS, Entry, Recruit
from tablepost.games.friends.data.naming import cerulean_name, cerulean_named
from tablepost.games.friends.kit.cast import Cast
from tablepost.games.friends.show.art import COLOURS, kind_art
from tablepost.games.friends.show.figures import AttackLine, attack_lines
from tablepost.games.friends.show.texts import Texts, signed
from tablepost.markup.words import Words
from tablepost.press.press import Press

T = TypeVar("T")
Row = dict[str, Any]

# What one sheet has room for. The rest goes on a further sheet.
ATTACKS_ON_A_SHEET = 10
ENTRIES_ON_A_SHEET = 10
CERULEANS_ON_A_SHEET = 6
_ENTRY_TEXT = Style(6.5), 82 * MM, 2  # an entry's text: its style, its width, and the lines of one place
MARKERS = {"prone": 6, "down": 6, "hushed": 12, "taunted": 8, "unleashed": 6, "bathing": 3, "engaged": 3}


def _chunks(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


class Rows:
    def __init__(self, cast: Cast, press: Press, words: Words) -> None:
        self._cast, self._data, self._pack, self._words = cast, cast.data, press.pack, words
        self._texts = Texts(cast.data, words)

    def unit_sheets(self) -> list[Row]:
        return [*(sheet for unit in self._cast.heroes for sheet in self._unit_sheets(unit)), *self._blank_sheet()]

    def _unit_sheets(self, unit: Recruit) -> list[Row]:
        build = Build(self._data, unit.kind, unit.has)
        head = self._unit(unit) | {"kind": build.kind.name, "player": unit.player, "team": unit.team, "blank": False}
        head |= {"hp": build.hp, "sp": build.sp, "move": build.move, "move_cm": self._cm(build.move)}
        head |= {"armour": build.armour, "mp": build.kind.mp, "spent": build.spent, "left": build.kind.mp - build.spent}
        entries = [self._purchase(entry, build) for entry in build.entries.values() if not entry.innate]
        style, width, lines = _ENTRY_TEXT
        longest = max([lines, *(len(list(MeasuredText(each["text"], style).lines(width))) for each in entries)])
        places = max(1, ENTRIES_ON_A_SHEET * (lines + 2) // (longest + 2))
        attacks = [self._attack(line) for line in attack_lines(self._data, build)]
        parts = zip_longest(_chunks(attacks, ATTACKS_ON_A_SHEET), _chunks(entries, places), fillvalue=())
        sheets = [head | {"attacks": some, "entries": bought, "places": places} for some, bought in parts]
        return sheets or [head | {"attacks": [], "entries": [], "places": places}]

    def _blank_sheet(self) -> list[Row]:
        builds = [Build(self._data, kind.id) for kind in self._data.kinds if kind.side == FRIENDS]
        bonus = max([0, *(entry.effects.get("hp", 0) for entry in self._data.entries)])
        attack = dict.fromkeys(("name", "check", "damage", "hexes", "cm", "sp"), "")
        entry = {"name": "", "art": "", "text": "", "count": 0, "mp": "", "sp": 0, "uses": 0}
        sheet: Row = dict.fromkeys(("name", "art", "player", "team", "move", "move_cm", "mp", "spent", "left"), "")
        sheet |= {"id": "blank", "blank": True, "colour": COLOURS[FRIENDS], "armour": 0, "places": ENTRIES_ON_A_SHEET}
        sheet["kind"] = "  /  ".join(f"{build.kind.name[self._words.lang]} {build.kind.mp} MP" for build in builds)
        sheet |= {"hp": max(build.hp for build in builds) + bonus, "sp": max(build.sp for build in builds)}
        sheet |= {"attacks": [attack] * 7, "entries": [entry] * ENTRIES_ON_A_SHEET}
        # A spare one fills the last page.
        return [sheet | {"copies": 2 - len(self._cast.heroes) % 2}]

    def cerulean_sheets(self) -> list[Row]:
        sheets = []
        for kind in self._data.kinds:
            names = [self._unit(unit)["name"] for unit in self._cast.ceruleans if unit.kind == kind.id]
            attacks = [self._attack(line) for line in attack_lines(self._data, Build(self._data, kind.id))]
            head: Row = {"id": kind.id, "name": kind.name, "art": kind_art(kind), "text": self._texts.traits(kind)}
            head |= {"hp": kind.hp, "armour": kind.armour, "move": kind.move, "move_cm": self._cm(kind.move)}
            size = CERULEANS_ON_A_SHEET // (1 + (kind.hp > 6) + (kind.hp > 24) * 4)
            sheets += [head | {"attacks": attacks, "units": some, "places": size} for some in _chunks(names, size)]
        return sheets

    def score_sheet(self) -> Row:
        data, say = self._data, self._say
        foes = [kind for kind in data.kinds if kind.side == CERULEANS and (kind.down_points or kind.armour_points)]
        points = [(kind.name, kind.down_points, kind.armour_points) for kind in foes]
        points.append((dict.fromkeys(("en", "ja"), say("rival")), data.rival_points, 0))
        totals = [row.total for row in data.forecast]
        forecast = [{"total": say("or_less", total=totals[0] - 1), "what": say("nothing")}] if totals else []
        for row, following in zip_longest(data.forecast, totals[1:]):
            total = self._span(row.total, following - 1) if following else say("or_more", total=row.total)
            what = say("arrivals", count=row.count, kind=data.kind(row.kind).name) if row.count else say("nothing")
            forecast.append({"total": total, "what": what})
        last = self._cast.scenario.round_limit
        rounds = range(1, min(20, max(12, last)) + 1)
        return {
            "id": "scores",
            "rounds": [
                {"number": n, "first": "BA"[n % 2], "bonus": signed(n // data.figures.forecast_rounds)} for n in rounds
            ],
            "points": [
                {"name": name, "down": signed(down) if down else "–", "armour": signed(armour) if armour else "–"}
                for name, down, armour in points
            ],
            "forecast": forecast,
            "teams": [{"name": team, "colour": COLOURS[team]} for team in ("A", "B")],
        }

    def skill_cards(self) -> list[Row]:
        heroes = [kind for kind in self._data.kinds if kind.side == FRIENDS]
        cards = []
        for entry in self._data.entries:
            if not (kinds := [kind.name for kind in heroes if kind.id in entry.who]):
                continue
            ranges = self._texts.distance(entry.range) if entry.range else "–"
            if entry.max_range > entry.range:
                ranges = self._say("ranges", effective=ranges, far=entry.max_range, cm=self._cm(entry.max_range))
            damage = None if "no_damage" in entry.effects else entry.damage
            cards.append(
                {
                    "id": entry.id,
                    "name": entry.name,
                    "art": entry.art or "art/icons/mp.svg",
                    "class_name": self._words.text(f"friends.category.{entry.category}"),
                    "category": entry.category,
                    "who": self._say("who_all") if len(kinds) == len(heroes) else self._say("who_only", kinds=kinds),
                    "timing": self._words.text(f"friends.timing.{entry.timing}"),
                    "mp": entry.mp,
                    "sp": entry.sp or "–",
                    "check": entry.check or "–",
                    "damage": self._texts.damage(entry, damage) if entry.order in ATTACKS else "–",
                    "reach": ranges,
                    "condition": self._texts.conditions(entry),
                    "text": self._texts.effect(entry),
                    "rule": entry.rule,
                }
            )
        return cards

    def tokens(self) -> list[Row]:
        """With a nameless one of each kind of hero, to go with the blank sheet."""
        spare = [Recruit("", kind.id) for kind in self._data.kinds if kind.side == FRIENDS]
        return [self._unit(unit) for unit in (*self._cast.heroes, *self._cast.ceruleans, *spare)]

    def markers(self) -> list[Row]:
        return [
            {"id": status, "name": self._words.text(f"friends.status.{status}"), "art": f"art/icons/{status}.svg"}
            | {"copies": copies}
            for status, copies in MARKERS.items()
        ]

    def _unit(self, unit: Recruit) -> Row:
        kind, numbered = self._data.kind(unit.kind), cerulean_named(unit.id, self._data)
        name = (cerulean_name(*numbered) if numbered else {}) | unit.name
        art = unit.art or kind_art(kind)
        if unit.picture:
            # Layouts read pictures from the pack, so a roster's portrait is lent to it.
            suffix = "jpg" if unit.picture.startswith(b"\xff\xd8") else "svg"
            art = f"portraits/{hashlib.sha256(unit.picture).hexdigest()[:16]}.{suffix}"
            self._pack.sources[0].held[art] = unit.picture
        return {
            "id": unit.id,
            "name": name.get(self._words.lang, unit.id),
            "art": art,
            "photo": art.endswith(".jpg"),
            "colour": COLOURS[unit.team if kind.side == FRIENDS and unit.team else kind.side],
        }

    def _purchase(self, entry: Entry, build: Build) -> Row:
        count = build.bought.count(entry)
        art, text, uses = entry.art or "art/icons/mp.svg", self._texts.effect(entry), build.uses.get(entry.id, 0)
        prices = {"mp": entry.mp * count, "sp": entry.sp}
        return {"name": entry.name, "art": art, "text": text, "count": count, "uses": uses} | prices

    def _attack(self, line: AttackLine) -> Row:
        near, far = line.nearest, line.farthest
        only_prone = far == 1 and "run_up" in line.entry.effects
        return {
            "name": self._say("at_prone", entry=line.entry.name) if only_prone else line.entry.name,
            "check": line.check,
            "damage": self._texts.damage(line.entry, line.damage),
            "hexes": self._span(near, far),
            "cm": self._span(self._cm(near), self._cm(far)),
            "sp": line.entry.sp or "–",
        }

    def _span(self, near: int, far: int) -> str:
        return str(far) if near == far else self._say("span", near=near, far=far)

    def _cm(self, hexes: int) -> int:
        return hexes * self._data.figures.hex_cm

    def _say(self, key: str, **arguments: Any) -> str:
        return self._words.text(f"friends.kit.{key}", **arguments)
