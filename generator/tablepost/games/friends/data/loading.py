"""A pack's tables to the game's data, with every fault reported at once."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from tablepost.errors import Problems, TablepostError, hint, nearest, quoted
from tablepost.games.friends.data.cells import Index, local_text
from tablepost.games.friends.data.effects import ATTACKS, CERULEAN, ORDERS, read_effects
from tablepost.games.friends.data.model import (
    CERULEANS,
    FRIENDS,
    MOST_ENTRIES_OF_A_UNIT,
    MOST_MOVE,
    MOST_RANGE,
    Arrival,
    Data,
    Entry,
    Figures,
    Kind,
    Local,
)
from tablepost.languages import LANGUAGES
from tablepost.packs.nodes import Node
from tablepost.packs.pack import Pack
from tablepost.text import folded

T = TypeVar("T")

MOST_TABLE_ROWS = 500
CATEGORIES = ("weapon", "skill", "ability", "recovery", "special", "equipment")
TIMINGS = ("always", "move", "action_start", "action", "melee", "action_or_melee", "special", "declared")
RIVAL = "rival"

_SHARED = ("id", "name", "name_en", "name_ja", "aliases", "text", "text_en", "text_ja", "art", "notes")
COLUMNS = {
    "heroes": (*_SHARED, "hp", "sp", "move", "mp"),
    "ceruleans": (*_SHARED, "short_ja", "hp", "move", "armour", "weapons", "effects"),
    "entries": (
        *_SHARED, "class", "who", "order", "timing", "mp", "sp", "range", "max_range", "check", "damage", "uses",
        "most", "innate", "house", "needs", "excludes", "effects", "rule", "condition", "condition_en", "condition_ja",
    ),
    "points": ("id", "down", "armour", "notes"),
    "forecast": ("id", "kind", "count", "notes"),
}  # fmt: skip
_OTHER_NAMES = {
    "name": ("名前", "名称"), "name_en": ("英語名",), "name_ja": ("日本語名",), "text": ("説明",), "art": ("絵",),
    "notes": ("note", "備考", "メモ"), "move": ("移動力", "移動"), "armour": ("armor", "装甲値", "装甲"),
    "weapons": ("武器", "攻撃"), "effects": ("effect", "効果"), "class": ("分類",), "who": ("対象",),
    "timing": ("使用タイミング",), "mp": ("消費mp",), "sp": ("消費sp",), "range": ("reach", "射程", "有効射程"),
    "max_range": ("最大射程",), "check": ("攻撃判定",), "damage": ("ダメージ",), "uses": ("回数",),
    "condition": ("使用条件",), "kind": ("種類",), "count": ("数",),
}  # fmt: skip
_USUAL_TIMING = {
    "": "always", "attack": "melee", "fly": "move", "jump": "move", "sing": "action_start", "interfere": "declared",
    "unleash": "action_or_melee", "decoy": "action_or_melee", "feather": "special", "lucky_beast": "special",
}  # fmt: skip
_ID = re.compile(r"[^\W\d](?:[\w-]{0,22}[^\W\d])?")


def load_data(pack: Pack) -> Data:
    if pack.game != "friends":
        raise TablepostError(f"The pack {quoted(pack.name)} is not for this game. It needs `extends: friends`.")
    problems = Problems()
    heroes = _each(pack, "heroes", problems, lambda row: _hero(pack, row))
    problems.raise_any()
    rows = _each(pack, "entries", problems, lambda row: (row, _entry(pack, row, heroes)))
    problems.raise_any()
    known = Index((entry for _, entry in rows), "entry")
    entries = []
    for row, entry in rows:
        with problems.noting():
            entries.append(_with_conditions(row, entry, known))
    weapons = [entry for entry in entries if entry.category == "weapon"]
    weapons.sort(key=lambda entry: CERULEAN not in entry.who)
    ceruleans = _each(pack, "ceruleans", problems, lambda row: _cerulean(pack, row, Index(weapons, "weapon"), heroes))
    problems.raise_any()
    kinds = Index(ceruleans, "Cerulean")
    points = dict(_each(pack, "points", problems, lambda row: _points(row, kinds)))
    forecast = _each(pack, "forecast", problems, lambda row: _arrival(row, kinds))
    figures = {}
    for name in Figures.__struct_fields__:
        with problems.noting():
            least = int(name in ("hex_cm", "forecast_rounds", "spring_revive", "slip_cost"))
            figures[name] = pack.manifest["values"][name].integer(least, 99)
    problems.raise_any()
    return Data(
        kinds=(*heroes, *(replace(kind, **points.get(kind.id, {})) for kind in ceruleans)),
        entries=tuple(entries),
        forecast=tuple(sorted(forecast, key=lambda arrival: arrival.total)),
        figures=Figures(**figures),
        rival_points=points.get(RIVAL, {}).get("down_points", 0),
    )


def _each(pack: Pack, name: str, problems: Problems, read: Callable[[Node], T]) -> list[T]:
    names = {column: _OTHER_NAMES.get(column, ()) for column in COLUMNS[name]}
    table = pack.table(name, names=names)
    if len(table.rows) > MOST_TABLE_ROWS:
        problems.add(table.place, f"this table may have at most {MOST_TABLE_ROWS} rows.")
        return []
    unknown = [column for column in table.columns if column not in names]
    for column in unknown:
        place = next((row[column].place for row in table.rows if row[column]), table.place)
        problems.add(place, f"unknown column {quoted(column)}.{hint(column, names)}")
    records = []
    for row in table.rows:
        with problems.noting():
            records.append(read(row))
    return records


def _cells(**readers: Callable[[], Any]) -> dict[str, Any]:
    """Reads every cell of a row before it gives up on any."""
    problems = Problems()
    cells = {}
    for name, read in readers.items():
        with problems.noting():
            cells[name] = read()
    problems.raise_any()
    return cells


def _shared(pack: Pack, row: Node) -> dict[str, Callable[[], Any]]:
    return {
        "id": lambda: _id(row["id"]),
        "name": lambda: _name(row),
        "text": lambda: local_text(row, "text", most=400),
        "aliases": lambda: tuple(node.text(most=40) for node in row["aliases"].words(spaces=False)),
        "art": lambda: _art(pack, row["art"]),
    }


def _id(node: Node) -> str:
    if not _ID.fullmatch(folded(node.text())):
        node.fail(f"{quoted(node.text())} cannot be an id. Use one word of up to 24 letters that ends in no digit.")
    return folded(node.text())


def _name(row: Node) -> Local:
    given = local_text(row, "name", most=40)
    return {lang: given.get(lang) or next(iter(given.values()), row["id"].text("")) for lang in LANGUAGES}


def _art(pack: Pack, node: Node) -> str:
    if node and not pack.has(node.text(), node.place):
        pack.read(node.text(), node.place)
    return node.text("")


def _hero(pack: Pack, row: Node) -> Kind:
    cells = _cells(
        **_shared(pack, row),
        hp=lambda: row["hp"].integer(1, 40),
        sp=lambda: row["sp"].integer(0, 20),
        move=lambda: row["move"].integer(0, MOST_MOVE),
        mp=lambda: row["mp"].integer(0, 9999),
    )
    return Kind(side=FRIENDS, short={}, **cells)


def _cerulean(pack: Pack, row: Node, weapons: Index[Entry], heroes: list[Kind]) -> Kind:
    cells = _cells(
        **_shared(pack, row),
        hp=lambda: row["hp"].integer(1, 99),
        move=lambda: row["move"].integer(0, MOST_MOVE),
        armour=lambda: row["armour"].integer(0, 20, 0),
        weapons=lambda: tuple(dict.fromkeys(weapons.read(node).id for node in row["weapons"].words(spaces=False))),
        effects=lambda: read_effects(row["effects"], CERULEAN),
    )
    if cells["id"] in (RIVAL, *(hero.id for hero in heroes)):
        row["id"].fail(f"the id {quoted(cells['id'])} is taken.")
    if not 0 < len(cells["weapons"]) <= 4:
        row["weapons"].fail("a Cerulean has from 1 to 4 weapons.")
    short = _id(row["short_ja"]) if row["short_ja"] else cells["id"]
    return Kind(side=CERULEANS, short={"en": cells["id"], "ja": short}, **cells)


def _entry(pack: Pack, row: Node, heroes: list[Kind]) -> Entry:
    category = row["class"].choice(CATEGORIES, what="class")
    order = row["order"].choice(ORDERS, what="order") if row["order"] else "attack" if category == "weapon" else ""
    rolls = order in (*ATTACKS, "interfere")
    ranged = rolls or order in ("sing", "serenade")
    cells = _cells(
        **_shared(pack, row),
        who=lambda: _who(row["who"], heroes),
        timing=lambda: row["timing"].choice(TIMINGS, _USUAL_TIMING.get(order, "action"), what="timing"),
        mp=lambda: row["mp"].integer(0, 9999, 0),
        sp=lambda: row["sp"].integer(0, 20, 0),
        range=lambda: row["range"].integer(int(ranged), MOST_RANGE, int(ranged)),
        check=lambda: row["check"].integer(1, 6) if rolls else 0,
        damage=lambda: row["damage"].integer(-20, 20, 0),
        uses=lambda: row["uses"].integer(0, 20, int(order in ("eat", "feather", "decoy", "lucky_beast"))),
        most=lambda: row["most"].integer(1, MOST_ENTRIES_OF_A_UNIT, 1),
        innate=lambda: row["innate"].flag(False),
        house=lambda: row["house"].flag(False),
        effects=lambda: read_effects(row["effects"], order),
        rule=lambda: row["rule"].text("", most=10),
        condition=lambda: local_text(row, "condition", most=200),
    )
    if category == "weapon" and (order != "attack" or cells["sp"] or cells["uses"]):
        row["class"].fail(
            "a normal weapon is used with `attack`, and needs no SP and no uses, since it also counters. "
            "For any other, write `class: equipment` and give its `order`."
        )
    for column in () if rolls else ("check", "damage"):
        if row[column]:
            row[column].fail(f"only an attack has a {column}. For a bonus, use the effect all_checks or all_damage.")
    max_range = row["max_range"].integer(cells["range"], MOST_RANGE, cells["range"])
    return Entry(category=category, order=order, max_range=max_range, **cells)


def _who(node: Node, heroes: list[Kind]) -> tuple[str, ...]:
    kinds = Index(heroes, "kind of unit")
    who: list[str] = []
    for word in node.words():
        if folded(word.text()) in ("both", "all", "両方", "全員"):
            who += (hero.id for hero in heroes)
        else:
            is_cerulean = folded(word.text()) in (CERULEAN, CERULEANS, "セルリアン")
            who.append(CERULEAN if is_cerulean else kinds.read(word).id)
    # The base game's gear is for humans alone.
    return tuple(dict.fromkeys(who)) or ("human",)


def _with_conditions(row: Node, entry: Entry, known: Index[Entry]) -> Entry:
    needs = tuple(known.read(node).id for node in row["needs"].words(spaces=False))
    excludes = []
    for node in row["excludes"].words(spaces=False):
        # It may name an entry that only another pack has, but a near miss is a slip.
        near = nearest(node.text(), (other.id for other in known.rows))
        is_foreign = not known.get(node.text()) and (near is None or folded(node.text()) == "slow")
        excludes.append(folded(node.text()) if is_foreign else known.read(node).id)
    return replace(entry, needs=needs, excludes=tuple(excludes))


def _points(row: Node, kinds: Index[Kind]) -> tuple[str, dict[str, int]]:
    kind = RIVAL if folded(row["id"].text()) == RIVAL else kinds.read(row["id"]).id
    return kind, _cells(
        down_points=lambda: row["down"].integer(-99, 99, 0), armour_points=lambda: row["armour"].integer(-99, 99, 0)
    )


def _arrival(row: Node, kinds: Index[Kind]) -> Arrival:
    return Arrival(row["id"].integer(1, 99), kinds.read(row["kind"]).id, row["count"].integer(0, 20, 1))
