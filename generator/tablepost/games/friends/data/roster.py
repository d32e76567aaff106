"""Units from the rows of a roster or a scenario."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from tablepost.errors import DataError, Problems, hint, nearest, quoted
from tablepost.games.friends.data.builds import Build, broken_conditions
from tablepost.games.friends.data.cells import Index, local_text, loosely
from tablepost.games.friends.data.hexes import hex_name
from tablepost.games.friends.data.model import (
    CERULEANS,
    FRIENDS,
    MOST_ENTRIES_OF_A_UNIT,
    MOST_UNITS,
    TEAMS,
    Data,
    Entry,
    Kind,
    Recruit,
)
from tablepost.games.friends.data.naming import Listed, cerulean_named, check_unit_names
from tablepost.games.friends.data.portraits import find_portrait, has_emblem
from tablepost.games.friends.data.purchases import Purchases
from tablepost.packs.nodes import Node
from tablepost.packs.pack import Pack
from tablepost.packs.tables import Table, read_table
from tablepost.text import folded

COLUMNS = {
    "id": ("unit", "ユニット", "ユニット名"),
    "name": ("名前", "名称"),
    "name_en": ("英語名",),
    "name_ja": ("日本語名",),
    "kind": ("type", "属性", "種類", "種族"),
    "has": ("skills", "entries", "技能", "技能・装備", "技能と装備"),
    "equipment": ("items", "装備", "持ち物"),
    "weapons": ("武器",),
    "portrait": ("image", "picture", "emblem", "art", "画像", "イラスト", "絵"),
    "player": ("プレイヤー", "担当"),
    "team": ("チーム",),
    "at": ("hex", "位置", "マス"),
    "hp": (),
    "sp": (),
    "prone": ("転倒",),
    "like": (),
    "notes": ("note", "備考", "メモ"),
}
_PURCHASES = re.compile(r"weapons|has|equipment|(?:has|skill|entry|item|weapon|技能|装備|武器)_?[0-9]{1,2}")


class UnitReader:
    """`folder` is where portraits are looked for before the pack."""

    def __init__(self, pack: Pack, data: Data, folder: Path | None = None) -> None:
        self.pack, self.data, self.folder = pack, data, folder
        self.kinds = Index(data.kinds, "kind")
        self._shop = Purchases(data)

    def roster(self, table: Table, problems: Problems) -> list[Listed]:
        """The units that can be read. A build against the rules is among them, and is noted in `problems`."""
        if len(table.rows) > MOST_UNITS:
            raise DataError.at(table.place, f"a roster may have at most {MOST_UNITS} units.")
        if not table.rows:
            raise DataError.at(table.place, "this roster has no units.")
        if not {"name", "name_en", "name_ja"} & set(table.columns):
            table.require("id")
        table.require("kind")
        for column in other_columns(table):
            if (meant := nearest(column, COLUMNS)) and meant not in table.columns:
                problems.add(table.place, f'unknown column {quoted(column)}. Did you mean "{meant}"?')
        if other_columns(table) and not any(map(_PURCHASES.fullmatch, table.columns)):
            table.require("has")
        listed = []
        for row in table.rows:
            with problems.noting():
                listed.append(Listed(self.unit(row, problems), row))
        check_unit_names(listed, self.data, problems)
        return listed

    def unit(self, row: Node, problems: Problems, model: Recruit | None = None) -> Recruit:
        """What the row leaves out is taken from `model`."""
        name = {lang: " ".join(text.split()) for lang, text in local_text(row, "name").items()}
        called = " ".join(row["id"].text("").split()) or next(iter(name.values()), "")
        kind = self._kind(row, called, model)
        if not called and kind.side == FRIENDS:
            row["id"].fail("this unit needs a name.")
        unit = replace(model, kind=kind.id) if model else Recruit(called, kind.id)
        if model and row["like"]:
            unit = replace(unit, id=called, name={}, player="", at="")
        unit = replace(unit, name=unit.name | {lang: text for lang, text in name.items() if text != unit.id})
        columns = [column for column in row.mapping() if _PURCHASES.fullmatch(column)]
        if columns or not model or model.kind != kind.id:
            unit = replace(unit, has=self._purchases(row, columns, kind, called, problems))
        if row["portrait"] or not unit.art + unit.picture[:1].hex():
            with problems.noting():
                art, picture = find_portrait(self._portrait(row, unit), called, kind, self.pack, self.folder)
                unit = replace(unit, art=art, picture=picture)
        return self._placed(row, unit, problems)

    def _portrait(self, row: Node, unit: Recruit) -> Node:
        """An emblem also goes by the names of the ready-made unit that bears it: `トキ` is `ibis`."""
        node = row["portrait"]
        names = (node.text(),) if node else unit.names
        if has_emblem(self.pack, names[0], node):
            return node
        emblem = next((self._emblems[name] for name in map(loosely, names) if name in self._emblems), None)
        return Node(emblem, node.place) if emblem and self.data.kind(unit.kind).side == FRIENDS else node

    @cached_property
    def _emblems(self) -> dict[str, str]:
        return {
            loosely(name): emblem
            for row in self.pack.table("units", names=COLUMNS).rows
            if isinstance(emblem := row["portrait"].value, str) and has_emblem(self.pack, emblem, row)
            for column in ("id", "name", "name_en", "name_ja")
            if isinstance(name := row[column].value, str)
        }

    def _kind(self, row: Node, called: str, model: Recruit | None) -> Kind:
        if not row["kind"] and model:
            return self.data.kind(model.kind)
        if not row["kind"] and (named := cerulean_named(called, self.data)):
            return named[0]
        if not row["kind"]:
            known = hint("", (kind.id for kind in self.data.kinds))
            row["kind"].fail(f"{quoted(called) if called else 'this unit'} needs a kind.{known}")
        return self.kinds.read(row["kind"])

    def _purchases(
        self, row: Node, columns: Sequence[str], kind: Kind, called: str, problems: Problems
    ) -> tuple[str, ...]:
        words = [word for column in columns for word in row[column].words(spaces=False)]
        bought: list[tuple[Entry, Node]] = []
        for word in words[: MOST_ENTRIES_OF_A_UNIT + 1]:
            with problems.noting():
                bought += ((entry, word) for entry in self._shop.read(word) if not entry.innate)
        if max(len(words), len(bought)) > MOST_ENTRIES_OF_A_UNIT:
            row[columns[0]].fail(f"a unit may have at most {MOST_ENTRIES_OF_A_UNIT} weapons, skills and items.")
        if bought and kind.side == CERULEANS:
            bought[0][1].fail("a Cerulean has the weapons of its kind, and buys nothing.")
        has = tuple(entry.id for entry, _ in bought)
        for index, condition in broken_conditions(Build(self.data, kind.id, has)):
            node = row[columns[0]] if index is None else bought[index][1]
            problems.add(node.place, f"{quoted(called)} {condition.in_ids()} (rule F6).")
        return has

    def _placed(self, row: Node, unit: Recruit, problems: Problems) -> Recruit:
        build = Build(self.data, unit.kind, unit.has)
        with problems.noting():
            unit = replace(unit, player=" ".join(row["player"].text(unit.player).split()))
        with problems.noting():
            if row["team"]:
                typed = re.sub("team|チーム", "", folded(row["team"].text())).strip()
                unit = replace(
                    unit, team=Node(typed or row["team"].text(), row["team"].place).choice(TEAMS, what="team")
                )
        with problems.noting():
            unit = replace(unit, at=read_hex(row["at"]) if row["at"] else unit.at)
        with problems.noting():
            unit = replace(unit, hp=row["hp"].integer(int(not build.is_hero), build.hp) if row["hp"] else unit.hp)
        with problems.noting():
            unit = replace(unit, sp=row["sp"].integer(0, build.sp) if row["sp"] else unit.sp)
        with problems.noting():
            unit = replace(unit, prone=row["prone"].flag(unit.prone))
        if unit.prone and "steadfast" in build.traits:
            problems.add(row["prone"].place, f"a {unit.kind} Cerulean is never prone.")
        return unit


def read_hex(node: Node) -> str:
    name = hex_name(folded(node.text()).replace(" ", ""))
    return name or node.fail(f"a hex such as B2 is needed, not {quoted(node.text())}.")


def other_columns(table: Table) -> list[str]:
    return [column for column in table.columns if column not in COLUMNS and not _PURCHASES.fullmatch(column)]


def read_roster(path: Path, pack: Pack, data: Data) -> list[Listed]:
    problems = Problems()
    listed = UnitReader(pack, data, path.parent).roster(read_table(path, COLUMNS), problems)
    problems.raise_any()
    return listed


def ready_made(pack: Pack, data: Data, problems: Problems) -> list[Listed]:
    """The pack's own units."""
    return UnitReader(pack, data).roster(pack.table("units", names=COLUMNS), problems)


def find_listed(listed: Iterable[Listed], typed: str) -> Listed | None:
    return next((each for each in listed if loosely(typed) in map(loosely, each.unit.names)), None)
