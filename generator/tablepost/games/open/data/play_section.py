"""Reading the `play` section of `pack.yaml`, or making up the usual one."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import TypeVar, cast, get_args

from msgspec.structs import replace

from tablepost.draw import MM
from tablepost.errors import DataError, Problems, excerpt, hint, quoted
from tablepost.games.open.data.config import (
    MOST_FACES,
    MOST_OF_A_SECTION,
    MOST_ORDERS,
    MOST_PIECES,
    MOST_PLAYERS,
    MOST_TEXT,
    MOST_VALUE,
    Action,
    Board,
    Config,
    Counter,
    Kind,
    Texts,
    Turns,
    Zone,
)
from tablepost.games.open.data.pieces import PieceReader, outline_of
from tablepost.games.open.data.words import BLANK, USUAL_NAMES
from tablepost.languages import LANGUAGES
from tablepost.packs.nodes import Node
from tablepost.packs.pack import Pack
from tablepost.press.board_grid import GRID_SHAPES, MOST_ACROSS
from tablepost.press.layout.cards import Card
from tablepost.press.press import Press
from tablepost.referee.orders import evened, words_of

T = TypeVar("T")

SCRIPTS = ("setup", "setup_each", "turn_start")
_KEYS = ("players", "turns", "zones", "counters", "dice", *SCRIPTS, "actions")
_KEYS_OF_KIND = {
    "deck": ("shuffle", "refill"),
    "bag": ("shuffle", "refill"),
    "board": ("picture", "grid", "columns", "rows", "inset"),
}
_RANGE = re.compile(r"(\d{1,3})(?: ?(?:-|~|〜|to) ?(\d{1,3}))?")
_LARGEST_PIECE = 160 * MM
_MOST_NAME_CHARACTERS = 40


class PlaySection:
    """Raises one DataError for all its faults. The orders in it are for `orders/scripts.py` to check."""

    def __init__(self, pack: Pack) -> None:
        self.node = node = pack.manifest["play"]
        self._press = Press(pack, pack.languages[0])
        self._problems = problems = Problems()
        self._cards: dict[str, list[Card]] = {}
        self._held: dict[str, str] = {}
        self.scripts: dict[str, list[Node]] = {}
        self.action_orders: dict[str, list[Node]] = {}
        node.mapping()
        with problems.noting():
            node.only(_KEYS)
        with problems.noting():
            self.players = _players(node["players"])
        with problems.noting():
            self.turns = cast(Turns, node["turns"].choice(get_args(Turns), "clockwise", what="way of taking turns"))
        self.zones = self._each(self._zone_nodes, self._zone)
        usual = Node.of({"score": {"each": True}}, node.place)
        self.counters = self._each(usual if node["counters"].value is None else node["counters"], _counter)
        for counter in self.counters:
            if words_of(counter.name) in (words_of(zone.name) for zone in self.zones):
                problems.add(
                    node["zones"].place, f"{quoted(counter.name)} is the name of a zone and a counter. Rename one."
                )
        self.dice = dict(self._each(node["dice"], _die))
        self.actions = self._each(node["actions"], self._action)
        for name in SCRIPTS:
            with problems.noting():
                self.scripts[name] = _orders(node[name])
        problems.raise_any()
        self._pieces = self._read_pieces()

    def config(self, players: int) -> Config:
        zones = [replace(zone, owner=seat) for zone in self.zones for seat in _owners(zone.owner, players)]
        if (total := sum(len(self._cards[name]) for zone in zones for name in zone.holds)) > MOST_PIECES:
            self._zone_nodes.fail(f"this puts {total:,} pieces on the table, and the limit is {MOST_PIECES:,}.")
        counters = [replace(each, owner=seat) for each in self.counters for seat in _owners(each.owner, players)]
        setup, setup_each, turn_start = ([order.text() for order in self.scripts[name]] for name in SCRIPTS)
        faces, backs = self._pieces.faces, self._pieces.backs
        return Config(
            players, self.turns, faces, backs, zones, counters, self.dice, setup, setup_each, turn_start, self.actions
        )

    def _each(self, section: Node, read: Callable[[str, Node], T]) -> list[T]:
        found = []
        with self._problems.noting():
            if len(section.mapping()) > MOST_OF_A_SECTION:
                section.fail(f"there are {len(section.mapping()):,} of these, and the limit is {MOST_OF_A_SECTION}.")
            for name, node in section.mapping().items():
                with self._problems.noting():
                    found.append(read(_checked_name(name, node), node))
        return found

    @cached_property
    def _zone_nodes(self) -> Node:
        if self.node["zones"].value is not None:
            return self.node["zones"]
        decks, tokens = list[str](), list[str]()
        for name in self._press.names:
            component = self._press.component(name)
            if component.sheet not in ("whole", "die") and max(component.cut[:2]) <= _LARGEST_PIECE:
                is_card = component.cut.is_card and component.sheet != "standee"
                (decks if is_card else tokens).append(name)
        zones: dict[str, object] = {"deck": {"kind": "deck", "holds": decks[:1], "refill": "discard"}} if decks else {}
        for name in decks[1:]:
            is_taken = name in ("deck", "discard", "supply", "hand", "table", "score")
            title = None if is_taken else self._press.pack.manifest["components"][name]["title"].plain()
            zones[f"{name} deck" if is_taken else name] = {"kind": "deck", "holds": [name], "title": title}
        zones["discard"] = {"kind": "pile"}
        zones |= {"supply": {"kind": "row", "holds": tokens}} if tokens else {}
        zones |= {"hand": {"kind": "hand"}, "table": {"kind": "row", "each": True}}
        return Node.of(zones, self.node.place)

    def _zone(self, name: str, node: Node) -> Zone:
        node = Node({"kind": node}, node.place) if isinstance(node.value, str) else node
        if not node["kind"]:
            node.only(("kind", "title", "each", "limit", "holds", *_KEYS_OF_KIND["deck"], *_KEYS_OF_KIND["board"]))
            node.fail(f"a zone needs a `kind`.{hint('', get_args(Kind))}")
        kind = cast(Kind, node["kind"].choice(get_args(Kind), what="kind of zone"))
        node.only(("kind", "title", "each", "limit", "holds", *_KEYS_OF_KIND.get(kind, ())))
        each = node["each"].flag(kind == "hand")
        if kind == "hand" and not each:
            node["each"].fail("a hand has an owner, so every player has one. For shared pieces, use a row.")
        if kind == "board" and node["holds"]:
            node["holds"].fail("a board's pieces need cells. Hold them in a row, and `move` them in `setup`.")
        holds = [self._hold(name, component) for component in node["holds"].words(spaces=False)]
        limit = node["limit"].integer(1, MOST_PIECES) if node["limit"] else None
        if limit is not None and (count := sum(len(self._cards[component]) for component in holds)) > limit:
            node["limit"].fail(f"the zone begins with {count:,} pieces, which is past this limit.")
        refill = node["refill"].choice(self._zone_nodes.mapping(), what="zone") if node["refill"] else None
        if refill is not None:
            source = self._zone_nodes[refill]
            plain = {"kind": source.value} if isinstance(source.value, str) else source.plain()
            if refill == name or (isinstance(plain, dict) and plain.get("kind") == "hand"):
                node["refill"].fail("a deck is refilled from another zone, and not from a hand.")
            if not each and isinstance(source.value, dict) and source["each"].flag(False):
                node["refill"].fail(f"every player has a {quoted(refill)}, so it cannot refill a deck that all share.")
        board = self._board(node) if kind == "board" else None
        shuffle = node["shuffle"].flag(True)
        return Zone(name, _titles(name, node), kind, 0 if each else None, limit, holds, shuffle, refill, board)

    def _hold(self, zone: str, node: Node) -> str:
        name = node.choice(self._press.names, what="component")
        if name in self._held:
            node.fail(f"the zone {quoted(self._held[name])} holds {quoted(name)} already.")
        self._held[name] = zone
        self._cards[name] = self._press.component(name).cards()
        return name

    def _board(self, node: Node) -> Board:
        columns, rows = (node[key].integer(1, MOST_ACROSS) for key in ("columns", "rows"))
        picture = None
        if node["picture"]:
            picture = outline_of(self._press.component(node["picture"].choice(self._press.names, what="component")), 0)
        inset = node["inset"].number(0, min(picture.width, picture.height) / 3 if picture else 0, 0)
        return Board(node["grid"].choice(GRID_SHAPES, "square", what="grid"), columns, rows, picture, inset)

    def _action(self, name: str, node: Node) -> Action:
        is_long = isinstance(node.value, dict)
        orders = _orders(node.only(("title", "note", "orders"))["orders"] if is_long else node)
        if not orders:
            node.fail("an action needs orders: write them after its name, or under `orders` beside its `title`.")
        self.action_orders[name] = orders
        blanks = {int(found[1]) for order in orders for found in BLANK.finditer(order.text())}
        if blanks != set(range(1, len(blanks) + 1)):
            node.fail("an action's blanks are {1}, {2} and so on, with none left out.")
        about = node if is_long else Node(None, node.place)
        notes = {lang: excerpt(about["note"].local(lang), MOST_TEXT) for lang in LANGUAGES if about["note"]}
        return Action(name, _titles(name, about), [order.text() for order in orders], len(blanks), notes)

    def _read_pieces(self) -> PieceReader:
        if (total := sum(map(len, self._cards.values()))) > MOST_PIECES:
            self._zone_nodes.fail(f"this puts {total:,} pieces on the table, and the limit is {MOST_PIECES:,}.")
        columns = {column for cards in self._cards.values() for card in cards[:1] for column in card.fields}
        wanted = set()
        for order in (order for orders in self.action_orders.values() for order in orders):
            for column in filter(None, (found[2] for found in BLANK.finditer(order.text()))):
                if column not in columns:
                    order.fail(f"no piece has a column {quoted(column)}.{hint(column, sorted(columns))}")
                wanted.add(column)
        pieces = PieceReader(self._press, sorted(wanted))
        for name, cards in self._cards.items():
            pieces.add(self._press.component(name), cards)
        if not pieces.faces and self.node.value is None:
            raise DataError.at(
                self._press.pack.manifest["components"].place, "the pack has no cards or tokens to play."
            )
        return pieces


def _owners(owner: int | None, players: int) -> Iterator[int | None]:
    yield from [None] if owner is None else range(players)


def _players(node: Node) -> range:
    found = _RANGE.fullmatch(evened(node.text(f"1-{MOST_PLAYERS}")))
    if not found or not 1 <= int(found[1]) <= int(found[2] or found[1]) <= MOST_PLAYERS:
        node.fail(f"a number from 1 to {MOST_PLAYERS} is needed, or a range such as 2-4.")
    return range(int(found[1]), int(found[2] or found[1]) + 1)


def _checked_name(name: str, node: Node) -> str:
    if len(name) > _MOST_NAME_CHARACTERS or not any(map(str.isalpha, name)) or set(evened(name)) & set(';,"{}'):
        cause = f"a name needs a letter, and at most {_MOST_NAME_CHARACTERS} characters, with no comma or semicolon."
        node.fail(f"orders could not use {quoted(name)}: {cause}")
    return " ".join(name.split())


def _titles(name: str, node: Node) -> Texts:
    """A usual name, such as `hand`, has its own word in each language."""
    title, usual = node["title"], " ".join(words_of(name))
    if isinstance(title.value, str):
        return dict.fromkeys(LANGUAGES, _checked_name(title.text(), title))
    titles = {lang: USUAL_NAMES.spelt("name", usual, lang) for lang in LANGUAGES if USUAL_NAMES.words("name", usual)}
    given = {lang: _checked_name(each.text(), each) for lang, each in title.mapping().items()}
    return dict.fromkeys(LANGUAGES, name) | titles | given


def _counter(name: str, node: Node) -> Counter:
    node = Node({"start": node}, node.place) if isinstance(node.value, str) else node
    node.only(("title", "each", "start", "min", "max"))
    least = node["min"].integer(-MOST_VALUE, MOST_VALUE, -MOST_VALUE)
    most = node["max"].integer(least, MOST_VALUE, MOST_VALUE)
    if not least <= (start := node["start"].integer(least, most, 0)) <= most:
        node.fail("a counter starts at 0 unless it has a `start`, and that is past its `min` or `max`.")
    return Counter(name, _titles(name, node), 0 if node["each"].flag(False) else None, start, least, most)


def _die(name: str, node: Node) -> tuple[str, list[str]]:
    faces = node.words(spaces=False)
    if not 2 <= len(faces) <= MOST_FACES:
        node.fail(f"a die is a list of 2 to {MOST_FACES:,} faces.")
    return name, [face.text(most=_MOST_NAME_CHARACTERS) for face in faces]


def _orders(node: Node) -> list[Node]:
    """A list, or text divided by `;` and line ends."""
    lines = [node] if isinstance(node.value, str) else node.items()
    orders = [Node(part.strip(), line.place) for line in lines for part in re.split("[;；\n]", line.text(most=10_000))]
    if len(orders := list(filter(None, orders))) > MOST_ORDERS:
        node.fail(f"there are {len(orders):,} orders here, and the limit is {MOST_ORDERS}.")
    return orders
