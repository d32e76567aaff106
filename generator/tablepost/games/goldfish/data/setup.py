"""A game's config, from its pack, its options and any set-up file."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

import msgspec

from tablepost.errors import Place, Problems, TablepostError, hint, quoted
from tablepost.games.goldfish.data.config import (
    LAST_ROUND,
    OPTIONS,
    Config,
    FaceUp,
    Monster,
    Options,
    Position,
)
from tablepost.games.goldfish.data.deck import checked_deck, pack_monsters, read_marks, read_monster
from tablepost.games.goldfish.data.techniques import pack_hand_sizes, pack_techniques
from tablepost.packs.nodes import Node
from tablepost.referee.game import Request
from tablepost.referee.options import with_defaults
from tablepost.referee.orders import Vocabulary, words_of

KEYS = ("monsters", "leader", "round", "chips", "won", "facing", "deals")
MOST_CHIPS = 99


def configure(request: Request) -> Config:
    players, sizes, techniques = len(request.names), pack_hand_sizes(request.pack), pack_techniques(request.pack)
    if players not in sizes:
        raise TablepostError(
            f"Goldfish Hero is for {min(sizes)} to {max(sizes)} players, not {players} (rule G3). "
            "Name each with --player; --bot adds a bot."
        )
    if players * sizes[players] > sum(techniques.values()):
        request.pack.manifest["tables"]["techniques"].fail(
            f"{players} hands of {sizes[players]} need {players * sizes[players]} technique cards, and the table has "
            f"{sum(techniques.values())} (rule G3). Raise its `copies`, or lower `hand_sizes` under `values`."
        )
    if request.assign:
        raise TablepostError("Goldfish Hero has no units, so --assign does not apply.")
    setup = (Node(None, Place(request.pack.name)) if request.setup is None else request.setup).only(KEYS)
    monsters = pack_monsters(request.pack)
    stacked = setup["monsters"].value is not None
    if stacked:
        monsters = _given_deck(setup["monsters"], monsters)
    return Config(
        players=players,
        options=msgspec.convert(with_defaults(OPTIONS, request.options), Options),
        monsters=monsters,
        shuffled=not stacked,
        position=_PositionReader(request.names, monsters, techniques, sizes[players]).read(setup),
        techniques=techniques,
        cards_each=sizes[players],
    )


def _given_deck(listed: Node, in_pack: Sequence[Monster]) -> list[Monster]:
    """An id alone stands for the pack's own card."""
    problems = Problems()
    found = []
    for node in listed.words():
        with problems.noting():
            if isinstance(node.value, str):
                found.append((_monster_named(node, in_pack), node))
            else:
                node.only(("id", "marks", "bang", "name", "name_en", "name_ja"))
                found.append((read_monster(node, in_pack=False), node))
    problems.raise_any()
    return checked_deck(found, listed)


def _monster_named(node: Node, monsters: Sequence[Monster]) -> Monster:
    typed = node.text()
    for monster in monsters:
        if words_of(monster.id) == words_of(typed):
            return monster
    return node.fail(f"the deck has no monster {quoted(typed)}.{hint(typed, [monster.id for monster in monsters])}")


class _PositionReader:
    def __init__(
        self, names: Sequence[str], monsters: Sequence[Monster], techniques: Mapping[str, int], hand_size: int
    ) -> None:
        self.names = names
        self.techniques = techniques
        self.hand_size = hand_size
        self.monsters = monsters
        self.problems = Problems()
        self._seats = Vocabulary((name, seat) for seat, name in enumerate(names))
        self._placed: set[str] = set()

    def read(self, setup: Node) -> Position:
        leader, first_round = None, 1
        chips = [0] * len(self.names)
        won: list[list[str]] = [[] for _ in self.names]
        facing, deals = [], []
        with self.problems.noting():
            leader = self._seat(setup["leader"].text(), setup["leader"]) if setup["leader"] else None
        with self.problems.noting():
            first_round = setup["round"].integer(1, LAST_ROUND, 1)
        for seat, node in self._by_seat(setup["chips"]).items():
            with self.problems.noting():
                chips[seat] = node.integer(0, MOST_CHIPS, 0)
        for seat, node in self._each_by_seat(setup["won"]):
            with self.problems.noting():
                won[seat].append(self._place(node).id)
        for seat, node in self._each_by_seat(setup["facing"]):
            with self.problems.noting():
                facing.append(self._face_up(seat, node))
        with self.problems.noting():
            deals = [self._deal(node) for node in setup["deals"].items()]
        if len(self._placed) == len(self.monsters):
            self.problems.add(setup["monsters"].place, "no card is left to turn up in the middle (rule G1).")
        self.problems.raise_any()
        return Position(leader, first_round, chips, won, facing, deals)

    def _seat(self, name: str, node: Node) -> int:
        seat = self._seats.meaning(words_of(name))
        if seat is None:
            node.fail(f"no player is called {quoted(name)}.{hint(name, self.names)}")
        return seat

    def _by_seat(self, mapping: Node) -> dict[int, Node]:
        found: dict[int, Node] = {}
        with self.problems.noting():
            for name, node in mapping.mapping().items():
                with self.problems.noting():
                    if found.setdefault(self._seat(name, node), node) is not node:
                        node.fail(f"{quoted(name)} is given twice.")
        return found

    def _each_by_seat(self, mapping: Node) -> Iterator[tuple[int, Node]]:
        for seat, node in self._by_seat(mapping).items():
            yield from ((seat, each) for each in ([node] if isinstance(node.value, dict) else node.words()))

    def _place(self, node: Node) -> Monster:
        monster = _monster_named(node, self.monsters)
        if monster.id in self._placed:
            node.fail(f"{monster.id} is placed twice.")
        self._placed.add(monster.id)
        return monster

    def _face_up(self, seat: int, node: Node) -> FaceUp:
        if isinstance(node.value, str):
            node = Node({"id": node}, node.place)
        monster = self._place(node.only(("id", "wounds", "failed"))["id"])
        wounds = node["wounds"].integer(0, 99, 0)
        if wounds >= len(monster.marks):
            node["wounds"].fail(f"{monster.id} has {len(monster.marks)} marks, and wounds cannot cover them all.")
        return FaceUp(monster.id, seat, wounds, node["failed"].flag(True))

    def _deal(self, deal: Node) -> list[list[str]]:
        size = self.hand_size
        given = self._by_seat(deal)
        hands = []
        for seat, name in enumerate(self.names):
            with self.problems.noting():
                hands.append(read_marks(given[seat]) if seat in given else [])
                if len(hands[-1]) != size:
                    given.get(seat, deal).fail(
                        f"{name} has {len(hands[-1])} cards; {len(self.names)} players get {size} each (rule G3)."
                    )
        for mark, count in Counter(mark for hand in hands for mark in hand).items():
            if count > (copies := self.techniques[mark]):
                self.problems.add(deal.place, f"this deal has {count} of {mark}, and there are {copies}.")
        return hands
