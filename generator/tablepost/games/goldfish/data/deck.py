"""Monsters, from a pack's table or a set-up file."""

import re
from collections.abc import Iterable

from tablepost.errors import Problems, hint, quoted
from tablepost.games.goldfish.data.config import MARKS, Monster
from tablepost.games.goldfish.data.words import WORDS, mark_meant
from tablepost.languages import LANGUAGES
from tablepost.packs.nodes import Node
from tablepost.packs.pack import Pack
from tablepost.referee.orders import BREAK, words_of

TABLE = "challenges"
MOST_MONSTERS = 500
MOST_MARKS = 12
MOST_ID_CHARACTERS = 12
MOST_NAME_CHARACTERS = 80

# Terminal colours, control characters, and those that would turn the rest of a report's line round.
_CONTROLS = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def pack_monsters(pack: Pack) -> list[Monster]:
    """A row with `copies` 0 is left out, which is how a pack removes a card from the one that it extends."""
    table = pack.table(TABLE).require("id", "marks")
    problems = Problems()
    found = []
    for row in table.rows:
        with problems.noting():
            if row["copies"].integer(0, 1, 1):
                found.append((read_monster(row, in_pack=True), row))
    problems.raise_any()
    return checked_deck(found, Node(None, table.place))


def read_monster(node: Node, *, in_pack: bool) -> Monster:
    identifier = node["id"].text(most=MOST_ID_CHARACTERS).strip()
    words = words_of(identifier)
    reserved = (BREAK, *(WORDS.spelt("none", "", lang) for lang in LANGUAGES))
    if len(words) != 1 or words[0] in reserved or ";" in words[0] or not identifier.isprintable():
        node["id"].fail(f"{quoted(identifier)} could not be typed in an order. An id is one word, such as M31.")
    marks = read_marks(node["marks"])
    if not 1 <= len(marks) <= MOST_MARKS:
        node["marks"].fail(f"a monster has 1 to {MOST_MARKS} marks, not {len(marks)}.")
    names = {lang: _name(node, lang) for lang in LANGUAGES}
    named = {lang: name for lang, name in names.items() if name}
    return Monster(identifier, tuple(marks), node["bang"].flag(False), named, in_pack)


def _name(node: Node, lang: str) -> str:
    cell = node[f"name_{lang}"] or node["name"]
    name = " ".join(_CONTROLS.sub(" ", cell.local(lang, "").replace("\\n", " ")).split())
    if len(name) > MOST_NAME_CHARACTERS:
        cell.fail(f"a name has at most {MOST_NAME_CHARACTERS} characters.")
    return name


def read_marks(node: Node) -> list[str]:
    """Marks as words or signs, in a list or in one text; signs need no spaces between them."""
    marks: list[str] = []
    for item in node.words():
        typed = "".join(words_of(item.text()))
        found = [mark_meant(typed)] if mark_meant(typed) else [mark_meant(sign) for sign in typed]
        if not found or None in found:
            item.fail(f"unknown mark {quoted(item.text())}.{hint(typed, MARKS)}")
        marks += filter(None, found)
    return marks


def checked_deck(found: Iterable[tuple[Monster, Node]], whole: Node) -> list[Monster]:
    problems = Problems()
    deck: dict[tuple[str, ...], Monster] = {}
    for monster, node in found:
        if deck.setdefault(words_of(monster.id), monster) is not monster:
            problems.add(node.place, f"two monsters have the id {quoted(monster.id)}.")
    if len(deck) > MOST_MONSTERS:
        problems.add(whole.place, f"a deck has at most {MOST_MONSTERS} monsters.")
    problems.raise_any()
    return list(deck.values())
